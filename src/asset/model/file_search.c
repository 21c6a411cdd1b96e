#include "asset/model/file_search.h"

#include "asset/image/picture.h"
#include "asset/model/name.h"
#include "asset/stream.h"
#include "base/array.h"
#include "base/file.h"

#include <string.h>

/* A model may sit in a home folder, which must not all be searched. */
enum { MAX_ENTRIES = 20000, MAX_FOLDERS = 256, MAX_DEPTH = 2, MAX_TREE_DEPTH = 6 };

/* Of the model's sibling folders, only those are searched whose names hold one of these: the rest
 * are more likely other models', with textures of the same names. A name that starts with one of
 * the first few marks a tree of textures, which is searched deeper and from farther away. */
static const char *const texture_words[] = {"tex", "map", "image",   "material", "skin",  "img",
                                            "pic", "gfx", "graphic", "media",    "asset", "data"};
enum { TREE_WORDS = 5 };

/* From best to worst. */
typedef enum {
    SAME_NAME, /* in any letter case */
    CUT_SHORT,
    OTHER_EXTENSION,
    CUT_WITH_OTHER_EXTENSION,
    NO_MATCH
} Match;

typedef struct FileEntry {
    char *path;   /* from the model's folder */
    char *key;    /* the same, decoded and in lower case */
    int depth;    /* in folders from the model's, whether up or down */
    bool in_tree; /* of textures */
} Entry;

/* For SDL_free(). Folds ASCII and the accented letters that Windows-1252 shares with Latin-1. */
static char *lower_case(const char *name) {
    char *key = name_decode(name);
    uint8_t before = 0;
    for (uint8_t *at = (uint8_t *)key; at && *at; before = *at++)
        if ((*at >= 'A' && *at <= 'Z') || (before == 0xC3 && *at <= 0x9E)) *at |= 0x20;
    return key;
}

static void add_entry(FileEntries *list, const char *folder, const char *name, Entry entry) {
    entry.path = path_join(folder, name);
    entry.key = entry.path ? lower_case(entry.path) : NULL;
    if (entry.key && ARRAY_PUSH(list->entries, list->count, entry)) return;
    free(entry.path);
    SDL_free(entry.key);
}

static void free_entries(FileEntries *list) {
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

static bool starts_a_tree(const char *name) {
    for (int i = 0; i < TREE_WORDS; i++)
        if (SDL_strncasecmp(name, texture_words[i], strlen(texture_words[i])) == 0) return true;
    return false;
}

typedef struct {
    FileSearch *search;
    Entry folder;
    int entries_seen; /* in all folders so far */
} Listing;

static bool visit(void *context, const FolderEntry *entry) {
    const char *name = entry->name;
    bool is_folder = entry->kind == FILE_FOLDER;
    if (name[0] == '.' || !(is_folder || entry->kind == FILE_REGULAR)) return true;
    Listing *listing = context;
    const Entry *folder = &listing->folder;
    if (is_folder) {
        Entry child = {.depth = folder->depth + 1,
                       .in_tree = folder->in_tree || starts_a_tree(name)};
        bool is_near = child.depth <= MAX_DEPTH &&
                       (strcmp(folder->path, "..") != 0 || sounds_like_textures(name));
        if (is_near || (child.in_tree && child.depth <= MAX_TREE_DEPTH))
            add_entry(&listing->search->folders, folder->path, name, child);
    } else if (strcmp(folder->path, "../..") != 0) {
        add_entry(&listing->search->files, folder->path, name, *folder);
    }
    return ++listing->entries_seen < MAX_ENTRIES;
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

static void list_nearby_files(FileSearch *search) {
    FileEntries *folders = &search->folders, *files = &search->files;
    add_entry(folders, "", "", (Entry){.depth = 0});
    add_entry(folders, "", "..", (Entry){.depth = 1});
    Listing listing = {.search = search};
    for (int i = 0; i < folders->count && i < MAX_FOLDERS && listing.entries_seen < MAX_ENTRIES;
         i++) {
        listing.folder = folders->entries[i];
        char path[PATH_CAPACITY];
        if (path_beside(search->model_path, listing.folder.path, path, &(Error){0}))
            file_list_folder(path, visit, &listing);
        if (i > 0) continue;
        /* In case there are too many, the likeliest of the model's own folders go first. */
        qsort(folders->entries + 1, (size_t)folders->count - 1, sizeof(Entry), compare_folders);
        add_entry(folders, "..", "..", (Entry){.depth = 2});
    }
    if (files->count) qsort(files->entries, (size_t)files->count, sizeof(Entry), compare_entries);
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
    if (strcmp(wanted, name) == 0) return SAME_NAME;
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

/* How many folders two paths have in common, counting back from their files. */
static int shared_folders(const char *a, const char *b) {
    const char *at_a = path_name(a), *at_b = path_name(b);
    int count = 0;
    while (at_a > a && at_b > b && *--at_a == *--at_b)
        count += *at_a != '/' && (at_a == a || at_a[-1] == '/') && (at_b == b || at_b[-1] == '/');
    return count;
}

/* The best match, then the one in folders most like those of `wanted`, and then the nearest. */
static char *find_nearby(FileSearch *search, const char *wanted, FileRole role) {
    if (search->folders.count == 0) list_nearby_files(search);
    char *key = lower_case(wanted);
    const Entry *best = NULL;
    Match best_match = NO_MATCH;
    int best_folders = 0;
    for (int i = 0; key && i < search->files.count; i++) {
        const Entry *file = &search->files.entries[i];
        Match match = compare_keys(path_name(key), path_name(file->key));
        if (match == NO_MATCH || match > best_match) continue;
        int folders = shared_folders(key, file->key);
        /* Another model's data would make nonsense of this one, so that gets no guesswork. */
        if (role == FILE_ROLE_TEXTURE ? !picture_has_extension(file->path)
                                      : match != SAME_NAME || (file->depth > 0 && folders == 0))
            continue;
        if (match < best_match || folders > best_folders ||
            (folders == best_folders && best && file->depth == best->depth &&
             strcmp(path_name(wanted), path_name(file->path)) == 0 &&
             strcmp(path_name(wanted), path_name(best->path)) != 0)) {
            best = file;
            best_match = match;
            best_folders = folders;
        }
    }
    SDL_free(key);
    return best ? strdup(best->path) : NULL;
}

/* An absolute path is another machine's, and on Windows opening one can reach the network. */
static char *follow_path(const FileSearch *search, const char *wanted) {
    if (!search->follows_paths || wanted[0] == '/' || strchr(wanted, ':')) return NULL;
    char path[PATH_CAPACITY];
    Error ignored;
    if (!path_beside(search->model_path, wanted, path, &ignored)) return NULL;
    SDL_RWops *stream = asset_stream_open(path, &ignored);
    if (!stream) return NULL;
    SDL_RWclose(stream);
    return strdup(wanted);
}

static void percent_decode(char *text) {
    char *out = text;
    for (const char *at = text; *at; at++) {
        bool is_escape = at[0] == '%' && SDL_isxdigit(at[1]) && SDL_isxdigit(at[2]);
        *out++ = is_escape ? (char)strtol((char[]){at[1], at[2], 0}, NULL, 16) : *at;
        if (is_escape) at += 2;
    }
    *out = 0;
}

/* For SDL_free(): with forward slashes, and without quotes or a leading "./". */
static char *tidy_path(const char *name, bool is_uri) {
    if (name[0] == '"') name++;
    while (name[0] == '.' && (name[1] == '/' || name[1] == '\\')) name += 2;
    if (name[0] && name[1] == ':' && name[2] != '/' && name[2] != '\\')
        name += 2; /* "C:hull.png" */
    char *path = SDL_strdup(name);
    if (path && is_uri) percent_decode(path);
    for (char *at = path; at && *at; at++) {
        if (*at == '\\') *at = '/';
        if (*at == '"' && !at[1]) *at = 0;
    }
    return path;
}

char *file_search_find(FileSearch *search, const char *name, FileRole role) {
    /* Exporters disagree on whether a name is percent-encoded, so both readings are tried. */
    char *readings[2] = {tidy_path(name, true), tidy_path(name, false)}, *found = NULL;
    for (int i = 0; i < 2 && readings[i] && !found; i++) found = follow_path(search, readings[i]);
    for (int i = 0; i < 2 && readings[i] && !found; i++)
        found = find_nearby(search, readings[i], role);
    SDL_free(readings[0]);
    SDL_free(readings[1]);
    return found;
}

void file_search_free(FileSearch *search) {
    free_entries(&search->folders);
    free_entries(&search->files);
}
