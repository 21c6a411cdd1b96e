#include "app/slides/playlist.h"

#include "asset/image/picture.h"
#include "base/array.h"
#include "base/random.h"
#include "platform/system.h"
#include "platform/threads.h"

#include <SDL.h>
#include <stdatomic.h>
#include <string.h>

/* Looking again takes a fiftieth of the time, within these limits. */
enum { REST_PER_SCAN = 50 };
#define SHORTEST_REST SECOND
#define LONGEST_REST (300 * SECOND)
/* A slow first scan hands over what it has so far, after this long and then ever less often. */
#define FIRST_HAND_OVER (SECOND * 3 / 10)

typedef struct {
    char *path;
    int64_t turn; /* when it was last shown */
    bool is_rejected;
    bool is_newcomer; /* it joined after the first scan, and may still be being copied */
    FileInfo rejected_as;
} Entry;

typedef struct {
    Entry *entries;
    int count;
} Entries;

typedef struct {
    char *path;
    bool was_folder;
} Source;

struct Playlist {
    Source *sources;
    int source_count;
    Exclusion exclusions[EXCLUSION_CAPACITY];
    bool whole;
    Task *scanner;
    atomic_int holders, count, version;
    atomic_bool is_closed, is_scanned, has_problems;

    /* The lock covers these. Only the scanner adds or removes an entry. */
    SDL_mutex *lock;
    SDL_cond *changed;
    Entries all;
    int64_t last_turn, cycle_start; /* those shown since it started are not drawn again */
    ErrorQueue problems;
};

static int compare_entries(const void *a, const void *b) {
    return scan_compare_paths(((const Entry *)a)->path, ((const Entry *)b)->path);
}

static void free_entries(Entries *list) {
    for (int i = 0; i < list->count; i++) free(list->entries[i].path);
    free(list->entries);
    *list = (Entries){0};
}

static void append(Entries *list, char *path) {
    Entry *entries = path ? array_grow(list->entries, (size_t)list->count, sizeof *entries) : NULL;
    if (!entries) {
        free(path);
        return;
    }
    list->entries = entries;
    entries[list->count++] = (Entry){.path = path};
}

/* --- The scanner's thread */

static void announce(Playlist *playlist) {
    int count = 0;
    for (int i = 0; i < playlist->all.count; i++) count += !playlist->all.entries[i].is_rejected;
    playlist->count = count;
    playlist->version++;
    SDL_CondBroadcast(playlist->changed);
}

static void sort_without_repeats(Entries *list) {
    if (list->count == 0) return;
    qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_entries);
    int kept = 1;
    for (int i = 1; i < list->count; i++) {
        if (strcmp(list->entries[i].path, list->entries[kept - 1].path) == 0)
            free(list->entries[i].path);
        else
            list->entries[kept++] = list->entries[i];
    }
    list->count = kept;
}

/* Takes over the list. Pictures that were known keep their state. */
static void hand_over(Playlist *playlist, Entries found) {
    sort_without_repeats(&found);
    SDL_LockMutex(playlist->lock);
    Entries old = playlist->all;
    int kept = 0, at = 0;
    for (Entry *entry = found.entries; entry && entry < found.entries + found.count; entry++) {
        while (at < old.count && compare_entries(&old.entries[at], entry) < 0) at++;
        char *path = entry->path;
        bool is_known = at < old.count && strcmp(old.entries[at].path, path) == 0;
        *entry = is_known ? old.entries[at++] : (Entry){.is_newcomer = playlist->is_scanned};
        entry->path = path;
        kept += is_known;
    }
    playlist->all = found;
    if (kept != old.count || kept != found.count) announce(playlist);
    SDL_UnlockMutex(playlist->lock);
    free_entries(&old);
}

typedef struct {
    Playlist *playlist;
    Entries found;
    Nanoseconds started, next_hand_over;
} Search;

static bool take_found(void *context, char *path) {
    Search *search = context;
    Playlist *playlist = search->playlist;
    append(&search->found, path);
    if (!path && !playlist->is_scanned && !playlist->whole && search->found.count > 0 &&
        clock_now() - search->started >= search->next_hand_over) {
        Entries copy = {0};
        for (int i = 0; i < search->found.count; i++)
            append(&copy, path_join("", search->found.entries[i].path));
        hand_over(playlist, copy);
        search->next_hand_over = 2 * (clock_now() - search->started);
    }
    return !playlist->is_closed;
}

static void report(Playlist *playlist, const Error *problem) {
    if (playlist->is_scanned) return;
    SDL_LockMutex(playlist->lock);
    error_queue_add(&playlist->problems, problem);
    SDL_UnlockMutex(playlist->lock);
}

static void search_source(Search *search, Scan *scan, Source *source) {
    FileKind kind = file_info(source->path).kind;
    source->was_folder = kind == FILE_FOLDER || (kind == FILE_MISSING && source->was_folder);
    int before = search->found.count;
    Error problem;
    if (!source->was_folder) {
        append(&search->found, path_join("", source->path));
    } else if (!scan_folder(scan, source->path)) {
        file_fail(source->path, "open it", &problem);
        report(search->playlist, &problem);
    } else if (search->found.count == before && search->playlist->source_count == 1) {
        error_set(&problem, "%s: the folder holds no pictures; " PICTURE_FORMATS " work",
                  source->path);
        report(search->playlist, &problem);
    }
}

static void scan_sources(Playlist *playlist) {
    Search search = {playlist, .started = clock_now(), .next_hand_over = FIRST_HAND_OVER};
    Scan scan = {playlist->exclusions, take_found, .context = &search};
    for (int i = 0; i < playlist->source_count && !playlist->is_closed; i++)
        search_source(&search, &scan, &playlist->sources[i]);
    Error left_out;
    if (scan_describe_left_out(&scan, &left_out)) report(playlist, &left_out);
    scan_free(&scan);
    /* With nothing there, the share has most likely gone, and the show keeps its place for it. */
    if (search.found.count > 0) hand_over(playlist, search.found);
}

static bool is_unchanged(FileInfo a, FileInfo b) {
    return a.kind == b.kind && a.size == b.size && a.changed == b.changed;
}

static void forgive_changed_files(Playlist *playlist) {
    bool any = false;
    SDL_LockMutex(playlist->lock);
    for (int i = 0; i < playlist->all.count; i++) {
        Entry *entry = &playlist->all.entries[i];
        if (!entry->is_rejected) continue;
        SDL_UnlockMutex(playlist->lock);
        FileInfo now = file_info(entry->path);
        SDL_LockMutex(playlist->lock);
        entry->is_rejected = !entry->is_newcomer && is_unchanged(now, entry->rejected_as);
        any |= !entry->is_rejected;
    }
    if (any) announce(playlist);
    SDL_UnlockMutex(playlist->lock);
}

static void follow_sources(void *context) {
    Playlist *playlist = context;
    while (!playlist->is_closed) {
        Nanoseconds started = clock_now();
        scan_sources(playlist);
        if (playlist->is_scanned) forgive_changed_files(playlist);
        Nanoseconds took = clock_now() - started;
        Nanoseconds rest = SDL_clamp(took * REST_PER_SCAN, SHORTEST_REST, LONGEST_REST);
        SDL_LockMutex(playlist->lock);
        playlist->has_problems = playlist->problems.count > 0;
        playlist->is_scanned = true;
        SDL_CondBroadcast(playlist->changed);
        if (!playlist->is_closed)
            SDL_CondWaitTimeout(playlist->changed, playlist->lock, (Uint32)(rest / MILLISECOND));
        SDL_UnlockMutex(playlist->lock);
    }
}

/* --- The owner's thread */

Playlist *playlist_hold(Playlist *playlist) {
    playlist->holders++;
    return playlist;
}

void playlist_release(Playlist *playlist) {
    if (atomic_fetch_sub(&playlist->holders, 1) > 1) return;
    for (int i = 0; i < playlist->source_count; i++) free(playlist->sources[i].path);
    free(playlist->sources);
    free_entries(&playlist->all);
    free(playlist->problems.list);
    SDL_DestroyCond(playlist->changed);
    SDL_DestroyMutex(playlist->lock);
    free(playlist);
}

static void release_scanner(void *playlist) {
    playlist_release(playlist);
}

static int compare_sources(const void *a, const void *b) {
    return scan_compare_paths(((const Source *)a)->path, ((const Source *)b)->path);
}

Playlist *playlist_open(const char *const *paths, int count,
                        const Exclusion exclusions[EXCLUSION_CAPACITY], bool whole) {
    Playlist *playlist = malloc(sizeof *playlist);
    if (!playlist) return NULL;
    *playlist = (Playlist){.sources = calloc((size_t)count, sizeof(Source)),
                           .whole = whole,
                           .holders = 1,
                           .lock = SDL_CreateMutex(),
                           .changed = SDL_CreateCond()};
    memcpy(playlist->exclusions, exclusions, sizeof playlist->exclusions);
    for (int i = 0; playlist->sources && i < count; i++)
        if ((playlist->sources[playlist->source_count].path = path_join("", paths[i])))
            playlist->source_count++;
    if (playlist->sources && playlist->lock && playlist->changed) {
        qsort(playlist->sources, (size_t)playlist->source_count, sizeof(Source), compare_sources);
        playlist->scanner =
            task_start("folder scanner", follow_sources, release_scanner, playlist_hold(playlist));
    }
    if (playlist->scanner) return playlist;
    playlist_release(playlist);
    return NULL;
}

void playlist_close(Playlist *playlist) {
    if (!playlist) return;
    SDL_LockMutex(playlist->lock);
    playlist->is_closed = true;
    SDL_CondBroadcast(playlist->changed);
    SDL_UnlockMutex(playlist->lock);
    task_detach(playlist->scanner);
    playlist_release(playlist);
}

int playlist_count(Playlist *playlist) {
    return playlist->count;
}

int playlist_version(Playlist *playlist) {
    return playlist->version;
}

bool playlist_take_problem(Playlist *playlist, Error *problem) {
    if (!playlist->has_problems) return false;
    SDL_LockMutex(playlist->lock);
    bool taken = error_queue_take(&playlist->problems, problem);
    playlist->has_problems = taken;
    SDL_UnlockMutex(playlist->lock);
    return taken;
}

/* --- The decoder's thread */

/* The first that does not come before `path`. */
static int position_of(const Entries *list, const char *path) {
    int low = 0, high = list->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (scan_compare_paths(list->entries[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Entry *find(const Entries *list, const char *path) {
    int at = position_of(list, path);
    return at < list->count && strcmp(list->entries[at].path, path) == 0 ? &list->entries[at]
                                                                         : NULL;
}

static const Entry *neighbour_by_name(const Entries *list, const char *path, int direction) {
    int at = position_of(list, path) - (direction > 0 && !find(list, path));
    for (int tries = 0; tries < list->count; tries++) {
        at = (at + direction + list->count) % list->count;
        if (!list->entries[at].is_rejected) return &list->entries[at];
    }
    return NULL;
}

/* Among those that have been shown, so that going back and then forward retraces the same steps. */
static const Entry *neighbour_by_turn(const Entries *list, int64_t turn, int direction) {
    const Entry *nearest = NULL;
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        if (entry->is_rejected || entry->turn == 0 || (entry->turn - turn) * direction <= 0)
            continue;
        if (!nearest || (entry->turn - nearest->turn) * direction < 0) nearest = entry;
    }
    return nearest;
}

static bool is_in_the_draw(const Playlist *playlist, const Entry *entry, const Entry *current) {
    return !entry->is_rejected && entry->turn <= playlist->cycle_start && entry != current;
}

static const Entry *draw(const Playlist *playlist, const Entry *current, uint64_t seed) {
    const Entry *entries = playlist->all.entries;
    int left = 0;
    for (int i = 0; i < playlist->all.count; i++)
        left += is_in_the_draw(playlist, &entries[i], current);
    if (left == 0) return NULL;
    Random random = random_seeded(seed ^ (uint64_t)playlist->last_turn << 32, STREAM_SHUFFLE);
    for (int i = 0, chosen = random_below(&random, left);; i++)
        if (is_in_the_draw(playlist, &entries[i], current) && chosen-- == 0) return &entries[i];
}

/* Stepping from a place is what marks it as shown, so looking ahead twice does no harm. */
static const Entry *shuffled_neighbour(Playlist *playlist, Place *place, int direction,
                                       uint64_t seed) {
    Entry *current = find(&playlist->all, place->path);
    if (current && place->turn == 0)
        place->turn = current->turn ? current->turn : playlist->last_turn + 1;
    if (current) current->turn = SDL_max(current->turn, place->turn);
    playlist->last_turn = SDL_max(playlist->last_turn, place->turn);
    const Entry *found = neighbour_by_turn(&playlist->all, place->turn, direction);
    if (found) place->turn = found->turn;
    if (found || direction < 0) return found;

    found = draw(playlist, current, seed);
    if (!found) {
        playlist->cycle_start = playlist->last_turn;
        found = draw(playlist, current, seed);
    }
    if (found) place->turn = playlist->last_turn + 1;
    return found;
}

bool playlist_step(Playlist *playlist, Place *place, int direction, Order order) {
    SDL_LockMutex(playlist->lock);
    while (!playlist->is_scanned && !playlist->is_closed && (playlist->whole || !playlist->count))
        SDL_CondWait(playlist->changed, playlist->lock);
    Entry *passed = find(&playlist->all, place->path);
    if (passed && !passed->is_rejected) passed->is_newcomer = false;
    const Entry *found = order.shuffled ? shuffled_neighbour(playlist, place, direction, order.seed)
                                        : neighbour_by_name(&playlist->all, place->path, direction);
    if (!order.shuffled) place->turn = 0;
    if (found) SDL_strlcpy(place->path, found->path, sizeof place->path);
    SDL_UnlockMutex(playlist->lock);
    return found && !playlist->is_closed;
}

bool playlist_reject(Playlist *playlist, const char *path) {
    FileInfo now = file_info(path);
    SDL_LockMutex(playlist->lock);
    Entry *entry = find(&playlist->all, path);
    /* A newcomer is tried again, without a word, for as long as it keeps changing. */
    if (entry && is_unchanged(now, entry->rejected_as)) entry->is_newcomer = false;
    bool is_news = !entry || !entry->is_newcomer;
    if (entry) {
        playlist->count -= !entry->is_rejected;
        entry->is_rejected = true;
        entry->rejected_as = now;
    }
    SDL_UnlockMutex(playlist->lock);
    return is_news;
}
