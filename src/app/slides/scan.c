#include "app/slides/scan.h"

#include "asset/image/picture.h"
#include "base/array.h"

#include <stdio.h>
#include <string.h>

/* --- Natural order */

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static size_t take_digits(const char **text, const char **significant) {
    while (**text == '0') ++*text;
    *significant = *text;
    while (is_digit(**text)) ++*text;
    return (size_t)(*text - *significant);
}

/* By value, however long they are. Moves both past their digits. */
static int compare_numbers(const char **a, const char **b) {
    const char *a_digits, *b_digits;
    size_t a_length = take_digits(a, &a_digits), b_length = take_digits(b, &b_digits);
    if (a_length != b_length) return a_length < b_length ? -1 : 1;
    return memcmp(a_digits, b_digits, a_length);
}

/* Where a name or its stem ends comes first, so that "pond.jpg" is before "pond 2.jpg". */
static int rank(char letter) {
    if (letter == '/') return 1;
    if (letter == '.') return 2;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int scan_compare_paths(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && a[same] == b[same]) same++;
    while (same > 0 && is_digit(a[same - 1])) same--;
    for (const char *x = a + same, *y = b + same; *x || *y;) {
        int order =
            is_digit(*x) && is_digit(*y) ? compare_numbers(&x, &y) : rank(*x++) - rank(*y++);
        if (order) return order;
    }
    return strcmp(a, b);
}

static int compare_entries(const void *a, const void *b) {
    return scan_compare_paths(*(char *const *)a, *(char *const *)b);
}

void scan_sort(PathList *list) {
    if (list->count)
        qsort((void *)list->paths, (size_t)list->count, sizeof(char *), compare_entries);
}

/* --- The folders seen so far */

/* Its own slot, or the free one where it belongs. No folder's id is all zeros. */
static FileId *slot_for(FileId *slots, size_t capacity, FileId id) {
    size_t at = (size_t)((id.index ^ id.volume << 32) * 0x9e3779b97f4a7c15u >> 32) % capacity;
    while ((slots[at].index || slots[at].volume) && memcmp(&slots[at], &id, sizeof id) != 0)
        at = (at + 1) % capacity;
    return &slots[at];
}

static bool grow_visited(Scan *scan) {
    size_t capacity = 2 * scan->visited_capacity + 64;
    FileId *slots = calloc(capacity, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < scan->visited_capacity; i++)
        *slot_for(slots, capacity, scan->visited[i]) = scan->visited[i];
    free(scan->visited);
    scan->visited = slots;
    scan->visited_capacity = capacity;
    return true;
}

static bool is_first_visit(Scan *scan, FileId id) {
    if (2 * scan->visited_count >= scan->visited_capacity && !grow_visited(scan)) return false;
    FileId *slot = slot_for(scan->visited, scan->visited_capacity, id);
    bool is_first = !slot->index && !slot->volume;
    *slot = id;
    scan->visited_count += is_first;
    return is_first;
}

/* --- The walk */

static void count_left_out(Scan *scan, const char *kind) {
    for (int i = 0; kind && i < KIND_CAPACITY; i++) {
        if (!scan->left_out[i].kind) scan->left_out[i].kind = kind;
        if (strcmp(scan->left_out[i].kind, kind) != 0) continue;
        scan->left_out[i].count++;
        return;
    }
}

typedef struct {
    Scan *scan;
    const char *top, *folder;
    FileInfo info;
    PathList entries; /* a folder's ends with a slash */
} Listing;

/* Where file servers and Windows keep thumbnails and deleted files. */
static bool is_housekeeping(const char *name) {
    static const char *const names[] = {"@eaDir", "@Recycle", "#recycle", "#snapshot",
                                        "$RECYCLE.BIN"};
    for (int i = 0; i < ARRAY_COUNT(names); i++)
        if (strcmp(name, names[i]) == 0) return true;
    return false;
}

static bool is_excluded(const Listing *listing, const char *name) {
    for (int i = 0; i < EXCLUSION_CAPACITY; i++) {
        const Exclusion *exclusion = &listing->scan->exclusions[i];
        if (exclusion->prefix && file_is_same(exclusion->folder, listing->info) &&
            strncmp(name, exclusion->prefix, strlen(exclusion->prefix)) == 0)
            return true;
    }
    return false;
}

/* A link to a folder above the one that was asked for would bring in all of its neighbours. */
static bool leads_upwards(const Listing *listing, const char *name) {
    char inside_top[PATH_CAPACITY], link[PATH_CAPACITY];
    Error too_long;
    return !path_inside(listing->top, ".", inside_top, &too_long) ||
           !path_inside(listing->folder, name, link, &too_long) ||
           file_is_within(inside_top, file_info(link));
}

static bool take_entry(void *context, const FolderEntry *entry) {
    Listing *listing = context;
    bool is_folder = entry->kind == FILE_FOLDER;
    if (entry->is_hidden || is_housekeeping(entry->name)) return true;
    if (!is_folder && (entry->kind != FILE_REGULAR || is_excluded(listing, entry->name)))
        return true;
    if (!is_folder && !picture_has_extension(entry->name) &&
        !picture_has_video_extension(entry->name)) {
        count_left_out(listing->scan, picture_unsupported_kind(entry->name));
        return true;
    }
    if (is_folder && entry->is_link && leads_upwards(listing, entry->name)) return true;
    char name[PATH_CAPACITY];
    (void)snprintf(name, sizeof name, "%s%s", entry->name, is_folder ? "/" : "");
    path_list_add(&listing->entries, listing->folder, name);
    return true;
}

/* The longest path that the system takes limits the depth. */
static bool walk(Scan *scan, const char *top, const char *folder) {
    Listing listing = {scan, top, folder, .info = file_info(folder)};
    if (listing.info.kind == FILE_FOLDER && !is_first_visit(scan, listing.info.id)) return true;
    if (!file_list_folder(folder, take_entry, &listing)) return false;
    scan_sort(&listing.entries);
    for (int i = 0; i < listing.entries.count && !scan->stopped; i++) {
        const char *path = listing.entries.paths[i];
        if (*path_name(path))
            path_list_add(&scan->found, "", path);
        else if (!walk(scan, top, path))
            count_left_out(scan, "folders that cannot be opened");
    }
    path_list_clear(&listing.entries);
    scan->stopped = scan->stopped || !scan->after_each_folder(scan->context, &scan->found);
    return true;
}

bool scan_folder(Scan *scan, const char *folder) {
    return walk(scan, folder, folder);
}

bool scan_describe_left_out(const Scan *scan, Error *line) {
    int total = 0;
    for (int i = 0; i < KIND_CAPACITY; i++) total += scan->left_out[i].count;
    error_set(line, "%d file%s left out, since these cannot be shown:", total,
              total == 1 ? " is" : "s are");
    for (int i = 0; i < KIND_CAPACITY && scan->left_out[i].kind; i++)
        error_set(line, "%s%s %s (%d)", line->message, i ? "," : "", scan->left_out[i].kind,
                  scan->left_out[i].count);
    return total > 0;
}

void scan_free(Scan *scan) {
    free(scan->visited);
    path_list_clear(&scan->found);
}
