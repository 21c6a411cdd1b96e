#include "asset/model/3ds/texture_search.h"

#include "asset/disk.h"
#include "asset/model/3ds/name.h"
#include "base/array.h"
#include "base/list.h"
#include "base/path.h"

#include <stdio.h>
#include <string.h>

/* A model may sit in a home folder, which must not all be searched. */
enum { MAX_ENTRIES = 20000, MAX_FOLDERS = 256, MAX_DEPTH = 2 };

/* Of the model's sibling folders, only those are searched whose names hold one of these: the rest
 * are more likely other models', with textures of the same names. */
static const char *const texture_words[] = {"tex",  "map", "image",   "img",   "material", "pic",
                                            "skin", "gfx", "graphic", "media", "asset",    "data"};

/* From best to worst. */
typedef enum {
    EXACT,
    OTHER_CASE,
    CUT_SHORT,
    OTHER_EXTENSION,
    CUT_WITH_OTHER_EXTENSION,
    NO_MATCH
} Match;

typedef struct {
    char *path; /* from the model's folder */
    char *key;  /* its name, decoded and in lower case */
    int depth;  /* in folders from the model's, whether up or down */
} Entry;

typedef struct {
    Entry *entries;
    int count;
} Entries;

typedef struct {
    Entries folders, pictures;
    const Entry *listing; /* the folder being listed */
    int entries_seen;
} Search;

/* For SDL_free(). Folds ASCII and the accented letters that Windows-1252 shares with Latin-1. */
static char *lower_case(const char *name) {
    char *key = name_decode(name);
    uint8_t before = 0;
    for (uint8_t *at = (uint8_t *)key; at && *at; before = *at++)
        if ((*at >= 'A' && *at <= 'Z') || (before == 0xC3 && *at <= 0x9E)) *at |= 0x20;
    return key;
}

static void add_entry(Entries *list, const char *folder, const char *name, int depth) {
    Entry *entries = list_grow(list->entries, list->count, sizeof *entries);
    if (!entries) return;
    list->entries = entries;
    Entry entry = {path_join(folder, name), lower_case(name), depth};
    if (entry.path && entry.key) {
        entries[list->count++] = entry;
    } else {
        free(entry.path);
        SDL_free(entry.key);
    }
}

static void free_entries(Entries *list) {
    for (int i = 0; i < list->count; i++) {
        free(list->entries[i].path);
        SDL_free(list->entries[i].key);
    }
    free(list->entries);
}

static bool sounds_like_textures(const char *name) {
    char *key = lower_case(name);
    bool found = false;
    for (int i = 0; key && i < ARRAY_COUNT(texture_words); i++)
        found |= strstr(key, texture_words[i]) != NULL;
    SDL_free(key);
    return found;
}

static bool visit(void *context, const char *name, bool is_folder) {
    Search *search = context;
    const Entry *folder = search->listing;
    if (!is_folder && picture_has_extension(name))
        add_entry(&search->pictures, folder->path, name, folder->depth);
    if (is_folder && folder->depth < MAX_DEPTH &&
        (strcmp(folder->path, "..") != 0 || sounds_like_textures(name)))
        add_entry(&search->folders, folder->path, name, folder->depth + 1);
    return ++search->entries_seen < MAX_ENTRIES;
}

/* Nearest first, and in an order that does not depend on the file system's. */
static int compare_entries(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    if (a->depth != b->depth) return a->depth - b->depth;
    bool a_climbs = a->path[0] == '.', b_climbs = b->path[0] == '.';
    return a_climbs != b_climbs ? a_climbs - b_climbs : strcmp(a->path, b->path);
}

static int compare_folders(const void *left, const void *right) {
    const Entry *a = left, *b = right;
    int order = sounds_like_textures(b->key) - sounds_like_textures(a->key);
    return order ? order : compare_entries(a, b);
}

static void list_pictures(Search *search, const char *model_path) {
    Entries *folders = &search->folders;
    add_entry(folders, "", "", 0);
    add_entry(folders, "", "..", 1);
    for (int i = 0; i < folders->count && i < MAX_FOLDERS && search->entries_seen < MAX_ENTRIES;
         i++) {
        Entry folder = folders->entries[i];
        search->listing = &folder;
        char *path = texture_search_path(model_path, folder.path);
        if (path) disk_list_folder(path, visit, search);
        free(path);
        /* In case there are too many, the likeliest of the model's own folders go first. */
        if (i == 0)
            qsort(folders->entries + 1, (size_t)folders->count - 1, sizeof folder, compare_folders);
    }
    search->listing = NULL;
    if (search->pictures.count)
        qsort(search->pictures.entries, (size_t)search->pictures.count, sizeof(Entry),
              compare_entries);
}

/* Whether DOS could have made `wanted`, of this length, from a longer `name`: its first eight
 * letters, or fewer with a "~1" after them, with or without its spaces. */
static bool is_short_form(const char *wanted, size_t length, const char *name) {
    const char *tilde = memchr(wanted, '~', length);
    if (!tilde && length < 8) return false;
    for (const char *end = tilde ? tilde : wanted + length; wanted < end; wanted++, name++) {
        while (*name == ' ' && *wanted != ' ' && *wanted != '_') name++;
        if (*wanted != *name && !(*wanted == '_' && *name == ' ')) return false;
    }
    return tilde || length == 8;
}

static Match compare_keys(const char *wanted, const char *name) {
    if (wanted[0] != name[0]) return NO_MATCH;
    if (strcmp(wanted, name) == 0) return OTHER_CASE;
    if (SDL_utf8strlen(wanted) == 12 && strncmp(wanted, name, strlen(wanted)) == 0)
        return CUT_SHORT;

    const char *wanted_end = path_extension(wanted), *name_end = path_extension(name);
    size_t length = (size_t)(wanted_end - wanted);
    if (length == (size_t)(name_end - name) && strncmp(wanted, name, length) == 0)
        return OTHER_EXTENSION;
    if (!is_short_form(wanted, length, name)) return NO_MATCH;
    if (strcmp(name_end, ".jpeg") == 0 && strcmp(wanted_end, ".jpg") == 0) return CUT_SHORT;
    return strncmp(wanted_end, name_end, 4) == 0 ? CUT_SHORT : CUT_WITH_OTHER_EXTENSION;
}

static char *find_map(const Entries *pictures, const char *map) {
    for (const char *at = map; *at; at++)
        if (strchr("/\\:", *at)) map = at + 1;
    char *key = lower_case(map);
    const Entry *best = NULL;
    Match best_match = NO_MATCH;
    for (int i = 0; key && i < pictures->count; i++) {
        const Entry *picture = &pictures->entries[i];
        Match match = compare_keys(key, picture->key);
        /* Letter case only decides between files that are equally near. */
        if (match == OTHER_CASE && strcmp(map, path_name(picture->path)) == 0 &&
            (best_match != OTHER_CASE || best->depth == picture->depth))
            match = EXACT;
        if (match < best_match) {
            best = picture;
            best_match = match;
        }
    }
    SDL_free(key);
    return best ? path_join("", best->path) : NULL;
}

void texture_search(Studio *studio, const char *model_path) {
    Search search = {0};
    for (int i = 0; i < studio->label_count; i++) {
        StudioLabel *label = &studio->labels[i];
        if (!label->map) continue;
        if (search.folders.count == 0) list_pictures(&search, model_path);
        label->found = find_map(&search.pictures, label->map);
    }
    free_entries(&search.folders);
    free_entries(&search.pictures);
}

char *texture_search_path(const char *model_path, const char *found) {
    int folder_length = (int)(path_name(model_path) - model_path);
    size_t size = (size_t)folder_length + strlen(found) + 1;
    char *path = malloc(size);
    if (path) (void)snprintf(path, size, "%.*s%s", folder_length, model_path, found);
    return path;
}
