/* Checks a glTF or GLB file against the limits, and repairs what assimp would refuse. */
#include "asset/bytes.h"
#include "asset/model/assimp/import.h"
#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* --- JSON, looked up in place, with no tree. A value is a pointer to its first
 * character, or NULL if there is none; every function takes NULL too. The text must be followed,
 * sooner or later, by a zero. Malformed text gives wrong answers, but safely. */

enum { JSON_MAX_NESTING = 128 };

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\r\n");
}

static const char *string_end(const char *at) {
    for (at++;; at += 2) {
        at += strcspn(at, "\"\\");
        if (*at == '"') return at + 1;
        if (!at[0] || !at[1]) return NULL;
    }
}

/* What follows a value; NULL if the text stops inside it, or nests deeper than the limit. */
static const char *json_end(const char *value) {
    if (!value) return NULL;
    if (*value == '"') return string_end(value);
    if (*value != '{' && *value != '[') return value + strcspn(value, ",:]} \t\r\n");
    const char *at = value + 1;
    for (int depth = 1; at && depth > 0;) {
        at += strcspn(at, "\"[]{}");
        if (!*at || depth > JSON_MAX_NESTING) return NULL;
        if (*at == '"')
            at = string_end(at);
        else
            depth += strchr("[{", *at++) ? 1 : -1;
    }
    return at;
}

/* These step through an array's items, or through an object's keys and values in turn. */
static const char *json_first(const char *container) {
    if (!container || (*container != '{' && *container != '[')) return NULL;
    const char *at = skip_space(container + 1);
    return *at == '}' || *at == ']' ? NULL : at;
}

static const char *json_next(const char *item) {
    const char *at = json_end(item);
    if (!at) return NULL;
    at = skip_space(at);
    return *at == ',' || *at == ':' ? skip_space(at + 1) : NULL;
}

/* Whether it is a string that starts with `text`. End that with a quote to match it whole. */
static bool json_starts_with(const char *value, const char *text) {
    return value && *value == '"' && strncmp(value + 1, text, strlen(text)) == 0;
}

static const char *json_key(const char *object, const char *name) {
    if (!object || *object != '{') return NULL;
    for (const char *key = json_first(object); key; key = json_next(json_next(key)))
        if (json_starts_with(key, name) && key[1 + strlen(name)] == '"') return key;
    return NULL;
}

static const char *json_member(const char *object, const char *name) {
    return json_next(json_key(object, name));
}

static double json_number(const char *value, double otherwise) {
    return value && *value >= '0' && *value <= '9' ? strtod(value, NULL) : otherwise;
}

/* --- glTF */

/* assimp reads a hierarchy by recursion. */
enum { MAX_NODE_DEPTH = 256 };

/* An item of one of the document's arrays, and what is known of it so far. */
typedef struct {
    const char *json;
    double triangles; /* of a mesh; or of a node, with all below it */
    double objects;   /* nodes and primitives, likewise */
    int height;       /* of the tree below a node */
    enum { UNSEEN, OPEN, COUNTED } state;
} Item;

typedef struct {
    Item *items;
    int count;
} Items;

typedef struct {
    Items scenes, nodes, meshes, accessors;
    double vertices; /* that assimp will copy out, once for each primitive */
    GltfInfo *info;
    Error *error;
} Document;

/* A GLB has a header of magic, version and length, and then chunks of length, kind and data. */
static bool check_glb(const FileBytes *contents, Error *error) {
    enum { HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };
    const uint8_t *bytes = contents->bytes;
    if (contents->size < HEADER_BYTES + CHUNK_HEADER_BYTES)
        return error_set(error, "the file is cut off in its header");
    if (bytes_little32(bytes + 4) != 2) return error_set(error, "only glTF 2.0 can be read");
    size_t length = bytes_little32(bytes + 8);
    if (length > contents->size)
        return error_set(error, "the file is cut off: it ends after %lu of its %lu bytes",
                         (unsigned long)contents->size, (unsigned long)length);
    for (size_t at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length;) {
        size_t chunk_length = bytes_little32(bytes + at);
        at += CHUNK_HEADER_BYTES;
        if (chunk_length > contents->size - at)
            return error_set(error, "the file is damaged: a chunk is longer than the file");
        at += chunk_length;
    }
    return true;
}

static char *find_root(FileBytes *contents, GltfInfo *info, Error *error) {
    enum { GLB_JSON_START = 20 };
    info->is_binary = strncmp((const char *)contents->bytes, "glTF", 4) == 0;
    if (!(info->is_binary ? check_glb(contents, error) : drop_byte_order_mark(contents, error)))
        return NULL;
    char *root = (char *)contents->bytes + (info->is_binary ? GLB_JSON_START : 0);
    root += strspn(root, " \t\r\n");
    if (*root != '{')
        error_set(error, "not a glTF model");
    else if (!json_end(root))
        error_set(error, "the file is cut off, or its JSON nests deeper than %d", JSON_MAX_NESTING);
    else if (!json_starts_with(json_member(json_member(root, "asset"), "version"), "2"))
        error_set(error, "only glTF 2.0 can be read");
    else
        return root;
    return NULL;
}

static bool check_extension(const char *name, GltfInfo *info, Error *error) {
    /* These are read, or change only details of shading. */
    static const char *const harmless[] = {"KHR_materials_",        "KHR_lights_",
                                           "KHR_texture_transform", "EXT_texture_webp",
                                           "EXT_texture_avif",      "KHR_xmp"};
    static const char *const known[][2] = {{"EXT_meshopt_", "meshopt compression"},
                                           {"KHR_meshopt_", "meshopt compression"},
                                           {"KHR_texture_basisu", "KTX2 textures"},
                                           {"KHR_mesh_quantization", "quantized meshes"}};
    /* Whether Draco works depends on how assimp was built. */
    if (json_starts_with(name, "KHR_draco_")) return info->needs_draco = true;
    for (int i = 0; i < ARRAY_COUNT(harmless); i++)
        if (json_starts_with(name, harmless[i])) return true;
    const char *feature = "an extension";
    for (int i = 0; i < ARRAY_COUNT(known); i++)
        if (json_starts_with(name, known[i][0])) feature = known[i][1];
    char text[64];
    const char *start = name + (*name == '"');
    (void)snprintf(text, sizeof text, "%.*s", (int)strcspn(start, "\""), start);
    return error_set(error, "%s (%s)", feature, name_show(text).text);
}

static bool check_extensions(const char *root, GltfInfo *info, Error *error) {
    Error all = {0};
    for (const char *name = json_first(json_member(root, "extensionsRequired")); name;
         name = json_next(name))
        if (!check_extension(name, info, error))
            error_set(&all, "%s%s%s", all.message, *all.message ? " and " : "", error->message);
    return !*all.message ||
           error_set(error, "it needs %s, which cannot be read; export it without", all.message);
}

static bool check_sizes(const char *root, Error *error) {
    double bytes = 0;
    int materials = 0;
    for (const char *at = json_first(json_member(root, "buffers")); at; at = json_next(at))
        bytes += json_number(json_member(at, "byteLength"), 0);
    for (const char *at = json_first(json_member(root, "materials")); at; at = json_next(at))
        materials++;
    if (!model_check_count(materials, MODEL_MAX_MATERIALS, "materials", error)) return false;
    return bytes <= (double)MODEL_MAX_MEGABYTES * (1 << 20) ||
           error_set(error, "its buffers are larger than the limit of %d MB", MODEL_MAX_MEGABYTES);
}

/* assimp does not look for a WebP or AVIF picture in a texture's extensions, so this writes that
 * picture's number over them as the texture's ordinary source. */
static void promote_texture_sources(char *root) {
    for (const char *at = json_first(json_member(root, "textures")); at; at = json_next(at)) {
        const char *key = json_key(at, "extensions"), *extensions = json_next(key);
        const char *extension = json_member(extensions, "EXT_texture_webp");
        if (!extension) extension = json_member(extensions, "EXT_texture_avif");
        double source = json_number(json_member(extension, "source"), -1);
        const char *end = json_end(extensions);
        if (json_key(at, "source") || source < 0 || source > INT32_MAX || !end) continue;
        char text[24], *start = root + (key - root);
        int length = snprintf(text, sizeof text, "\"source\":%d", (int)source);
        memset(start, ' ', (size_t)(end - key));
        memcpy(start, text, (size_t)length);
    }
}

/* assimp crashes on a picture's media type that has no slash. The type is not needed, since a
 * picture is known by its contents. */
static void repair_media_types(char *root) {
    for (const char *at = json_first(json_member(root, "images")); at; at = json_next(at)) {
        const char *stated = json_member(at, "mimeType"), *uri = json_member(at, "uri");
        const char *types[] = {json_starts_with(stated, "") ? stated + 1 : "",
                               json_starts_with(uri, "data:") ? uri + strlen("\"data:") : ""};
        for (int i = 0; i < ARRAY_COUNT(types); i++) {
            size_t length = strcspn(types[i], i ? "/;,\"" : "/\"");
            if (length > 0 && types[i][length] != '/') root[types[i] - root] = '/';
        }
    }
}

static bool list_items(Items *list, const char *root, const char *name, Error *error) {
    for (const char *at = json_first(json_member(root, name)); at; at = json_next(at)) {
        if (!model_check_count(list->count + 1, MODEL_MAX_OBJECTS, name, error)) return false;
        if (!ARRAY_PUSH(list->items, list->count, (Item){.json = at}))
            return error_set(error, "out of memory");
    }
    return true;
}

/* NULL if it is out of range, which assimp will report. */
static Item *item_at(const Items *list, const char *index) {
    double number = json_number(index, -1);
    return number >= 0 && number < list->count ? &list->items[(int)number] : NULL;
}

static double accessor_number(const Document *document, const char *index, const char *name) {
    const Item *accessor = item_at(&document->accessors, index);
    return accessor ? json_number(json_member(accessor->json, name), 0) : 0;
}

static void count_primitive(Document *document, Item *mesh, const char *primitive) {
    enum { TRIANGLES = 4, UNSIGNED_BYTE = 5121, UNSIGNED_SHORT = 5123 };
    const char *attributes = json_member(primitive, "attributes");
    const char *indices = json_member(primitive, "indices");
    double vertices = accessor_number(document, json_member(attributes, "POSITION"), "count");
    double corners = indices ? accessor_number(document, indices, "count") : vertices;
    double mode = json_number(json_member(primitive, "mode"), TRIANGLES);
    /* Points and lines come before triangles, and strips and fans after. */
    if (vertices > 0 && mode >= TRIANGLES)
        mesh->triangles += mode == TRIANGLES ? floor(corners / 3) : fmax(corners - 2, 0);
    mesh->objects++;
    document->vertices += mode >= TRIANGLES ? vertices : fmax(vertices, corners);
    for (const char *key = json_first(attributes); key; key = json_next(json_next(key))) {
        if (!json_starts_with(key, "TEXCOORD_")) continue;
        double type = accessor_number(document, json_next(key), "componentType");
        if (type == UNSIGNED_BYTE) document->info->uv_bytes = 1;
        if (type == UNSIGNED_SHORT) document->info->uv_bytes = 2;
    }
}

static void add_mesh(Document *document, Item *node, Item *mesh) {
    if (mesh->state == UNSEEN)
        for (const char *at = json_first(json_member(mesh->json, "primitives")); at;
             at = json_next(at))
            count_primitive(document, mesh, at);
    mesh->state = COUNTED;
    node->triangles += mesh->triangles;
    node->objects += mesh->objects - 1;
}

/* Each node is counted once, however often it is used, so this is quick for any file. */
static bool count_below(Document *document, Item *parent, const char *children, int depth) {
    for (const char *at = json_first(children); at; at = json_next(at)) {
        Item *node = item_at(&document->nodes, at);
        if (!node) continue;
        if (node->state == OPEN)
            return error_set(document->error,
                             "its hierarchy has a parent loop: node %d is its own ancestor",
                             (int)(node - document->nodes.items));
        if (depth + node->height >= MAX_NODE_DEPTH)
            return error_set(document->error, "its nodes nest deeper than the limit of %d",
                             MAX_NODE_DEPTH);
        if (node->state == UNSEEN) {
            node->state = OPEN;
            Item *mesh = item_at(&document->meshes, json_member(node->json, "mesh"));
            if (mesh) add_mesh(document, node, mesh);
            if (!count_below(document, node, json_member(node->json, "children"), depth + 1))
                return false;
            node->state = COUNTED;
        }
        parent->triangles += node->triangles;
        parent->objects += node->objects + 1;
        if (node->height >= parent->height) parent->height = node->height + 1;
    }
    return true;
}

static bool check_scene(Document *document, const char *root) {
    Error *error = document->error;
    const char *chosen = json_member(root, "scene");
    Item *scene = item_at(&document->scenes, chosen ? chosen : "0");
    if (!scene) return error_set(error, "the model has no scene, and so no triangles");
    if (!count_below(document, scene, json_member(scene->json, "nodes"), 0) ||
        !model_check_triangles(scene->triangles, error))
        return false;
    document->info->triangles = scene->triangles;
    if (!model_check_count(scene->objects, ASSIMP_MAX_OBJECTS, "objects", error)) return false;
    return document->vertices <= 3.0 * MODEL_MAX_TRIANGLES ||
           error_set(error, "it has %.0f vertices; the limit is %d", document->vertices,
                     3 * MODEL_MAX_TRIANGLES);
}

bool gltf_prepare(FileBytes *contents, GltfInfo *info, Error *error) {
    char *root = find_root(contents, info, error);
    if (!root || !check_extensions(root, info, error) || !check_sizes(root, error)) return false;
    promote_texture_sources(root);
    repair_media_types(root);
    Document document = {.info = info, .error = error};
    bool ok = list_items(&document.scenes, root, "scenes", error) &&
              list_items(&document.nodes, root, "nodes", error) &&
              list_items(&document.meshes, root, "meshes", error) &&
              list_items(&document.accessors, root, "accessors", error) &&
              check_scene(&document, root);
    free(document.scenes.items);
    free(document.nodes.items);
    free(document.meshes.items);
    free(document.accessors.items);
    return ok;
}
