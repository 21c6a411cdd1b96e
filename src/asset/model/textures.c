#include "asset/model/model_file.h"

#include "asset/model/file_search.h"
#include "asset/model/name.h"
#include "base/file.h"
#include "base/integers.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIDE = 2048, PIXEL_BUDGET = 64 << 20, MAX_NAMED = 3 };

typedef struct {
    ModelFile *file;
    int side; /* that no texture may exceed */
    int failures;
} TextureLoader;

typedef struct {
    int index; /* into the model's textures, or -1 */
    bool has_colour, has_alpha;
} LoadedTexture;

void textures_find(ModelFile *file) {
    /* A 3DS file's names are too often stale for a path in one to mean anything. */
    FileSearch search = {.model_path = file->path,
                         .follows_paths = file->format != MODEL_FORMAT_3DS};
    for (int i = 0; i < file->source_count * MODEL_MAP_COUNT; i++) {
        ModelMap *map = &file->sources[i / MODEL_MAP_COUNT].maps[i % MODEL_MAP_COUNT];
        if (map->embedded)
            map->found = strdup(path_name(file->path));
        else if (map->name)
            map->found = file_search_find(&search, map->name, FILE_ROLE_TEXTURE);
    }
    file_search_free(&search);
}

static size_t byte_count(const Picture *picture) {
    return (size_t)picture->width * (size_t)picture->height * 4;
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

static void drop_alpha(Picture *picture) {
    for (size_t i = 3; i < byte_count(picture); i += 4) picture->pixels[i] = 255;
}

static void premultiply(Picture *picture) {
    for (size_t i = 0; i < byte_count(picture); i += 4) {
        uint8_t *pixel = picture->pixels + i;
        for (int k = 0; pixel[3] < 255 && k < 3; k++) pixel[k] = multiply(pixel[k], pixel[3]);
    }
}

/* An opacity map is its alpha if it has any, and otherwise its brightness. It becomes white with
 * that alpha. */
static void make_mask(Picture *picture, bool invert) {
    bool use_alpha = !picture_alpha_is_all(picture, 255) && !picture_alpha_is_all(picture, 0);
    for (size_t i = 0; i < byte_count(picture); i += 4) {
        uint8_t *pixel = picture->pixels + i;
        int opacity = use_alpha ? pixel[3] : (pixel[0] + pixel[1] + pixel[2]) / 3;
        memset(pixel, 255, 3);
        pixel[3] = (uint8_t)(invert ? 255 - opacity : opacity);
    }
}

/* At full size, since scaling would lose the colour under alpha that is to be ignored. */
static bool decode_map(Picture *picture, const TextureLoader *loader, const ModelMap *map,
                       Error *error) {
    if (map->embedded)
        return picture_decode(picture, map->embedded->bytes, map->embedded->size, map->name, error);
    if (!map->found)
        return error_set(error, "texture \"%s\" was not found", name_show(map->name).text);
    char path[PATH_CAPACITY];
    return path_beside(loader->file->path, map->found, path, error) &&
           picture_load(picture, path, &(PictureDesc){0}, error);
}

/* Premultiplied; empty if the material has no such map, or if it cannot be read. */
static Picture load_map(TextureLoader *loader, const MaterialSource *source, ModelMapKind kind) {
    Picture picture = {0};
    Error problem;
    if (!source->maps[kind].name) return picture;
    if (!decode_map(&picture, loader, &source->maps[kind], &problem)) {
        if (++loader->failures <= MAX_NAMED) model_file_warn(loader->file, "%s", problem.message);
        return (Picture){0};
    }
    /* Outside glTF, alpha that hides everything is a channel that nobody filled in. */
    bool is_unused = loader->file->format != MODEL_FORMAT_GLTF && picture_alpha_is_all(&picture, 0);
    if (kind == MODEL_MAP_OPACITY)
        make_mask(&picture, source->inverts_opacity);
    else if (source->ignores_alpha || is_unused)
        drop_alpha(&picture);
    if (!picture_shrink(&picture, (double)loader->side / int_max(picture.width, picture.height)))
        picture_free(&picture);
    premultiply(&picture);
    return picture;
}

static const uint8_t *sample(const Picture *picture, const ModelMap *map, vec2s uv) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    if (!picture->pixels) return white;
    uv = model_map_uv(map->transform, uv);
    return picture_pixel(
        picture, int_min((int)((uv.x - floorf(uv.x)) * (float)picture->width), picture->width - 1),
        int_min((int)((uv.y - floorf(uv.y)) * (float)picture->height), picture->height - 1));
}

/* Multiplies the maps together, each in its own place, at the size of the more detailed. */
static Picture combine(const Picture pictures[MODEL_MAP_COUNT], const MaterialSource *source,
                       int side) {
    float size[2] = {1, 1};
    for (int map = 0; map < MODEL_MAP_COUNT; map++)
        for (int axis = 0; axis < 2; axis++) {
            vec3s step = source->maps[map].transform.col[axis];
            size[axis] = fmaxf(size[axis], hypotf(step.x * (float)pictures[map].width,
                                                  step.y * (float)pictures[map].height));
        }
    Picture result;
    picture_allocate(&result, (int)fminf(size[0], (float)side), (int)fminf(size[1], (float)side));
    for (int y = 0; y < result.height; y++)
        for (int x = 0; x < result.width; x++) {
            vec2s uv = {{((float)x + 0.5f) / (float)result.width,
                         ((float)y + 0.5f) / (float)result.height}};
            const uint8_t *colour =
                sample(&pictures[MODEL_MAP_COLOUR], &source->maps[MODEL_MAP_COLOUR], uv);
            const uint8_t *mask =
                sample(&pictures[MODEL_MAP_OPACITY], &source->maps[MODEL_MAP_OPACITY], uv);
            for (int k = 0; k < 4; k++)
                picture_pixel(&result, x, y)[k] = multiply(colour[k], mask[k]);
        }
    return result;
}

static const char *map_identity(const ModelMap *map) {
    if (!map->name) return "";
    return map->found && !map->embedded ? map->found : map->name;
}

static bool maps_are_placed_apart(const MaterialSource *source) {
    for (int i = 0; i < 3; i++)
        if (!glms_vec3_eqv(source->maps[MODEL_MAP_COLOUR].transform.col[i],
                           source->maps[MODEL_MAP_OPACITY].transform.col[i]))
            return true;
    return false;
}

void material_share_uv_transform(MaterialSource *source) {
    ModelMap *colour = &source->maps[MODEL_MAP_COLOUR], *opacity = &source->maps[MODEL_MAP_OPACITY];
    source->uv_transform = glms_mat3_identity();
    if (colour->name && opacity->name && maps_are_placed_apart(source)) return;
    source->uv_transform = opacity->name ? opacity->transform : colour->transform;
    colour->transform = opacity->transform = glms_mat3_identity();
}

static LoadedTexture load_texture(TextureLoader *loader, const MaterialSource *source) {
    const ModelMap *maps = source->maps;
    Picture pictures[MODEL_MAP_COUNT] = {load_map(loader, source, MODEL_MAP_COLOUR)};
    /* One picture is often named as both maps. Then its alpha is meant, and must count only once;
     * but in 3DS a picture with no alpha gives its brightness. */
    bool is_one_picture =
        strcmp(map_identity(&maps[MODEL_MAP_COLOUR]), map_identity(&maps[MODEL_MAP_OPACITY])) == 0;
    if (!is_one_picture ||
        (loader->file->format == MODEL_FORMAT_3DS && pictures[MODEL_MAP_COLOUR].pixels &&
         picture_alpha_is_all(&pictures[MODEL_MAP_COLOUR], 255)))
        pictures[MODEL_MAP_OPACITY] = load_map(loader, source, MODEL_MAP_OPACITY);

    Picture texture = pictures[MODEL_MAP_COLOUR];
    bool has_colour = texture.pixels;
    if (pictures[MODEL_MAP_OPACITY].pixels || (has_colour && maps_are_placed_apart(source))) {
        texture = combine(pictures, source, loader->side);
        for (int map = 0; map < MODEL_MAP_COUNT; map++) picture_free(&pictures[map]);
    }
    if (!texture.pixels) return (LoadedTexture){.index = -1};
    Model *model = &loader->file->model;
    model->textures[model->texture_count] = texture;
    return (LoadedTexture){model->texture_count++, has_colour,
                           !picture_alpha_is_all(&texture, 255)};
}

/* Fills `users` with the materials in use that have maps, sorted so that those that can share a
 * texture are together. Each name is for SDL_free(). */
static int list_users(const ModelFile *file, NameEntry *users) {
    int count = 0;
    for (int i = 0; i < file->source_count; i++) {
        const MaterialSource *source = &file->sources[i];
        const char *colour = map_identity(&source->maps[MODEL_MAP_COLOUR]);
        const char *opacity = map_identity(&source->maps[MODEL_MAP_OPACITY]);
        char *key;
        if ((*colour || *opacity) && file->model.materials[i].index_count &&
            SDL_asprintf(&key, "%s\n%s\n%d %d %d", colour, opacity, source->ignores_alpha,
                         source->inverts_opacity, maps_are_placed_apart(source) ? i : -1) >= 0)
            users[count++] = (NameEntry){key, i};
    }
    name_sort(users, count);
    return count;
}

static bool starts_a_texture(const NameEntry *users, int i) {
    return i == 0 || strcmp(users[i].name, users[i - 1].name) != 0;
}

static int side_within_budget(const NameEntry *users, int count) {
    int textures = 0, side = LARGEST_SIDE;
    for (int i = 0; i < count; i++) textures += starts_a_texture(users, i);
    while (textures > PIXEL_BUDGET / (side * side)) side /= 2;
    return side;
}

void textures_load(ModelFile *file) {
    Model *model = &file->model;
    textures_find(file);
    NameEntry *users = calloc((size_t)model->material_count, sizeof *users);
    model->textures = calloc((size_t)model->material_count, sizeof *model->textures);
    int count = users && model->textures ? list_users(file, users) : 0;
    TextureLoader loader = {.file = file, .side = side_within_budget(users, count)};

    LoadedTexture texture = {.index = -1};
    for (int i = 0; i < count; i++) {
        if (starts_a_texture(users, i))
            texture = load_texture(&loader, &file->sources[users[i].index]);
        ModelMaterial *material = &model->materials[users[i].index];
        material->texture = texture.index;
        /* Only glTF tints a map. Elsewhere it replaces the colour, which is often left black. */
        if (texture.has_colour && file->format != MODEL_FORMAT_GLTF)
            material->colour = glms_vec3_one();
        if (texture.has_alpha && material->alpha_mode == MODEL_ALPHA_OPAQUE)
            material->alpha_mode = MODEL_ALPHA_BLEND;
    }
    if (loader.failures > MAX_NAMED) model_file_warn(file, "more textures are missing too");
    if (loader.failures) model_file_warn(file, "using plain colour instead");
    for (int i = 0; i < count; i++) SDL_free((void *)users[i].name);
    free(users);
}
