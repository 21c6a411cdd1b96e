#include "app/slides/playlist.h"

#include "asset/image/picture.h"
#include "base/random.h"
#include "platform/abilities.h"
#include "platform/system.h"
#include "platform/threads.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Looking again takes a fiftieth of the time, within these limits. */
enum { REST_PER_SCAN = 50 };
#define SHORTEST_REST SECOND
#define LONGEST_REST (300 * SECOND)
/* A slow first scan publishes what it has so far, after this long and then ever less often. */
#define FIRST_PUBLICATION (SECOND * 3 / 10)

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

struct Playlist {
    PathList sources;
    bool *was_folder; /* of each source */
    Exclusion exclusions[EXCLUSION_CAPACITY];
    bool whole;
    Task *scanner;
    Nanoseconds scan_started, next_publication;
    atomic_int references, count, version;
    atomic_bool is_closed, is_scanned, has_problems;

    /* The lock covers these. Only the scanner adds or removes an entry. */
    SDL_mutex *lock;
    SDL_cond *changed;
    Entries all;
    int64_t last_turn, cycle_start; /* those shown since it started are not drawn again */
    ErrorQueue problems;
};

static void free_entries(Entries *list) {
    for (int i = 0; i < list->count; i++) free(list->entries[i].path);
    free(list->entries);
}

/* --- The scanner's thread */

static void announce(Playlist *playlist) {
    int count = 0;
    for (int i = 0; i < playlist->all.count; i++) count += !playlist->all.entries[i].is_rejected;
    playlist->count = count;
    playlist->version++;
    SDL_CondBroadcast(playlist->changed);
}

/* Pictures that were known keep their state. */
static void publish(Playlist *playlist, PathList *found) {
    Entries old = playlist->all, all = {.entries = calloc((size_t)found->count, sizeof(Entry))};
    if (!all.entries) return;
    scan_sort(found);
    SDL_LockMutex(playlist->lock);
    int kept = 0, at = 0;
    for (int i = 0; i < found->count; i++) {
        const char *path = found->paths[i];
        if (i > 0 && strcmp(path, found->paths[i - 1]) == 0) continue;
        while (at < old.count && scan_compare_paths(old.entries[at].path, path) < 0) at++;
        bool is_known = at < old.count && strcmp(old.entries[at].path, path) == 0;
        Entry entry = is_known ? old.entries[at]
                               : (Entry){path_join("", path), .is_newcomer = playlist->is_scanned};
        if (is_known) old.entries[at++].path = NULL;
        if (entry.path) all.entries[all.count++] = entry;
        kept += is_known;
    }
    playlist->all = all;
    if (kept != old.count || kept != all.count) announce(playlist);
    SDL_UnlockMutex(playlist->lock);
    free_entries(&old);
}

static bool publish_early(void *context, PathList *found) {
    Playlist *playlist = context;
    if (!playlist->is_scanned && !playlist->whole && found->count > 0 &&
        clock_now() - playlist->scan_started >= playlist->next_publication) {
        publish(playlist, found);
        playlist->next_publication = 2 * (clock_now() - playlist->scan_started);
    }
    return !playlist->is_closed;
}

static void report(Playlist *playlist, const Error *problem) {
    if (playlist->is_scanned) return;
    SDL_LockMutex(playlist->lock);
    error_queue_add(&playlist->problems, problem);
    SDL_UnlockMutex(playlist->lock);
}

static void scan_source(Playlist *playlist, Scan *scan, int source) {
    const char *path = playlist->sources.paths[source];
    FileKind kind = file_info(path).kind;
    if (kind != FILE_MISSING) playlist->was_folder[source] = kind == FILE_FOLDER;
    Error problem;
    if (!playlist->was_folder[source]) {
        path_list_add(&scan->found, "", path);
    } else if (!scan_folder(scan, path)) {
        file_fail(path, "open it", &problem);
        report(playlist, &problem);
    } else if (scan->found.count == 0 && playlist->sources.count == 1) {
        error_set(&problem, "%s: the folder holds no pictures or videos; " PICTURE_FORMATS " work",
                  path);
        report(playlist, &problem);
    }
}

static void scan_sources(Playlist *playlist) {
    Scan scan = {playlist->exclusions, publish_early, .context = playlist};
    for (int i = 0; i < playlist->sources.count && !playlist->is_closed; i++)
        scan_source(playlist, &scan, i);
    Error left_out;
    if (scan_describe_left_out(&scan, &left_out)) report(playlist, &left_out);
    /* With nothing there, the share has most likely gone, and the show keeps its place for it. */
    if (scan.found.count > 0) publish(playlist, &scan.found);
    scan_free(&scan);
}

static bool is_unchanged(FileInfo a, FileInfo b) {
    return a.kind == b.kind && a.size == b.size && a.changed == b.changed;
}

static void retry_changed_files(Playlist *playlist) {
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
    bool looks_again = platform_can(CAN_START_THREADS);
    while (!playlist->is_closed) {
        playlist->scan_started = clock_now();
        scan_sources(playlist);
        if (playlist->is_scanned) retry_changed_files(playlist);
        Nanoseconds took = clock_now() - playlist->scan_started;
        Nanoseconds rest = SDL_clamp(took * REST_PER_SCAN, SHORTEST_REST, LONGEST_REST);
        SDL_LockMutex(playlist->lock);
        playlist->has_problems = playlist->problems.count > 0;
        playlist->is_scanned = true;
        SDL_CondBroadcast(playlist->changed);
        if (!playlist->is_closed && looks_again)
            SDL_CondWaitTimeout(playlist->changed, playlist->lock, (Uint32)(rest / MILLISECOND));
        SDL_UnlockMutex(playlist->lock);
        if (!looks_again) return;
    }
}

/* --- The owner's thread */

Playlist *playlist_retain(Playlist *playlist) {
    playlist->references++;
    return playlist;
}

void playlist_release(Playlist *playlist) {
    if (atomic_fetch_sub(&playlist->references, 1) > 1) return;
    path_list_clear(&playlist->sources);
    free(playlist->was_folder);
    free_entries(&playlist->all);
    free(playlist->problems.list);
    SDL_DestroyCond(playlist->changed);
    SDL_DestroyMutex(playlist->lock);
    free(playlist);
}

static void release_scanner(void *playlist) {
    playlist_release(playlist);
}

Playlist *playlist_open(const PathList *sources, const Exclusion exclusions[EXCLUSION_CAPACITY],
                        bool whole) {
    Playlist *playlist = malloc(sizeof *playlist);
    if (!playlist) return NULL;
    *playlist = (Playlist){.was_folder = calloc((size_t)sources->count, sizeof(bool)),
                           .whole = whole,
                           .next_publication = FIRST_PUBLICATION,
                           .references = 1,
                           .lock = SDL_CreateMutex(),
                           .changed = SDL_CreateCond()};
    memcpy(playlist->exclusions, exclusions, sizeof playlist->exclusions);
    for (int i = 0; i < sources->count; i++)
        path_list_add(&playlist->sources, "", sources->paths[i]);
    scan_sort(&playlist->sources);
    /* Without threads SDL makes no condition variable, and nobody has to wait for one. */
    if (playlist->was_folder && playlist->lock &&
        (playlist->changed || !platform_can(CAN_START_THREADS)))
        playlist->scanner = task_start("folder scanner", follow_sources, release_scanner,
                                       playlist_retain(playlist));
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
static const Entry *shuffled_neighbour(Playlist *playlist, PlaylistCursor *place, int direction,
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

bool playlist_step(Playlist *playlist, PlaylistCursor *place, int direction, PlayOrder order) {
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
