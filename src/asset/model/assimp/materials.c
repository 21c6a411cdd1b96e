#include "asset/model/assimp/import.h"

#include <SDL_stdinc.h>
#include <assimp/GltfMaterial.h>
#include <stdlib.h>
#include <string.h>

typedef struct aiMaterial AiMaterial;

/* Each of assimp's key macros gives three arguments: `key`, `type` and `index`. */
static bool get_floats(const AiMaterial *stored, const char *key, unsigned type, unsigned index,
                       float *values, unsigned count) {
    return assimp.aiGetMaterialFloatArray(stored, key, type, index, values, &count) ==
           aiReturn_SUCCESS;
}

static float get_float(const AiMaterial *stored, const char *key, unsigned type, unsigned index,
                       float otherwise) {
    get_floats(stored, key, type, index, &otherwise, 1);
    return otherwise;
}

/* 0 if there is none. */
static int get_integer(const AiMaterial *stored, const char *key, unsigned type, unsigned index) {
    int value = 0;
    assimp.aiGetMaterialIntegerArray(stored, key, type, index, &value, &(unsigned){1});
    return value;
}

/* Empty if there is none. */
static struct aiString get_string(const AiMaterial *stored, const char *key, unsigned type,
                                  unsigned index) {
    struct aiString text = {0};
    assimp.aiGetMaterialString(stored, key, type, index, &text);
    return text;
}

static bool has_map(const AiMaterial *stored, enum aiTextureType type) {
    return get_string(stored, AI_MATKEY_TEXTURE(type, 0)).length > 0;
}

static ModelWrap convert_wrap(int mode) {
    if (mode == aiTextureMapMode_Mirror) return MODEL_WRAP_MIRROR;
    return mode == aiTextureMapMode_Clamp ? MODEL_WRAP_CLAMP : MODEL_WRAP_REPEAT;
}

/* In assimp and in OBJ, v runs up the picture. */
static mat3s flip_v(void) {
    return glms_scale2d(glms_translate2d_make((vec2s){{0, 1}}), (vec2s){{1, -1}});
}

/* KHR_texture_transform. assimp restates it as a turn about the picture's middle, which is only the
 * same for an even scale; so this works back to the file's own offset. */
static mat3s gltf_uv_transform(const AiMaterial *stored) {
    float stated[5] = {0, 0, 1, 1, 0}; /* as in aiUVTransform: translation, scale and rotation */
    get_floats(stored, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), stated, 5);
    vec2s scale = {{stated[2], stated[3]}};
    float sine = sinf(-stated[4]), cosine = cosf(stated[4]);
    vec2s offset = {{stated[0] - scale.x * (1 + sine - cosine) / 2,
                     1 - stated[1] + scale.y * (sine + cosine - 3) / 2}};
    mat3s transform = glms_scale2d(glms_rotate2d(glms_translate2d_make(offset), stated[4]), scale);
    return glms_mat3_mul(transform, flip_v());
}

static bool read_gltf_map(const AiMaterial *stored, const ModelFile *file, ModelMap *map) {
    struct aiString name = get_string(stored, AI_MATKEY_TEXTURE_DIFFUSE(0));
    map->transform = gltf_uv_transform(stored);
    if (name.length == 0) return true;
    /* assimp calls an embedded picture "*" and its number. */
    long image = name.data[0] == '*' ? strtol(name.data + 1, NULL, 10) : -1;
    if (image < 0 || image >= file->image_count) return (map->name = name_decode(name.data));
    map->embedded = &file->images[image];
    return SDL_asprintf(&map->name, "embedded picture %ld", image + 1) >= 0;
}

static void read_gltf(const AiMaterial *stored, ModelMaterial *material, MaterialSource *source) {
    struct aiString mode = get_string(stored, AI_MATKEY_GLTF_ALPHAMODE);
    if (strcmp(mode.data, "MASK") == 0) material->alpha_mode = MODEL_ALPHA_MASK;
    if (strcmp(mode.data, "BLEND") == 0) material->alpha_mode = MODEL_ALPHA_BLEND;
    material->alpha_cutoff = get_float(stored, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f);
    source->ignores_alpha = material->alpha_mode == MODEL_ALPHA_OPAQUE;
    if (source->ignores_alpha) material->opacity = 1;
    /* Glass is drawn faint, since nothing here refracts. */
    float transmission = model_saturate(get_float(stored, AI_MATKEY_TRANSMISSION_FACTOR, 0));
    if (transmission > 0 && !has_map(stored, aiTextureType_TRANSMISSION)) {
        material->opacity *= 1 - 0.7f * transmission;
        material->alpha_mode = MODEL_ALPHA_BLEND;
    }
    /* With a roughness map, the factor is only an upper bound. */
    if (has_map(stored, aiTextureType_DIFFUSE_ROUGHNESS) || has_map(stored, aiTextureType_UNKNOWN))
        material->gloss = fmaxf(material->gloss, MODEL_PLAIN_GLOSS);
    material->two_sided = get_integer(stored, AI_MATKEY_TWOSIDED);
    material->wrap[0] = convert_wrap(get_integer(stored, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0)));
    material->wrap[1] = convert_wrap(get_integer(stored, AI_MATKEY_MAPPINGMODE_V_DIFFUSE(0)));
}

static bool read_obj(const AiMaterial *stored, ModelMaterial *material, MaterialSource *source) {
    static const enum aiTextureType types[MODEL_MAP_COUNT] = {aiTextureType_DIFFUSE,
                                                              aiTextureType_OPACITY};
    for (int i = 0; i < 3; i++) material->colour.raw[i] = srgb_to_linear(material->colour.raw[i]);
    material->opacity = model_saturate(get_float(stored, AI_MATKEY_OPACITY, 1));
    if (material->opacity < 1) material->alpha_mode = MODEL_ALPHA_BLEND;
    for (int i = 0; i < MODEL_MAP_COUNT; i++) {
        struct aiString statement = get_string(stored, AI_MATKEY_TEXTURE(types[i], 0));
        ObjMap map = obj_parse_map(statement.data);
        source->maps[i].transform = glms_scale2d(glms_translate2d(flip_v(), map.offset), map.scale);
        if (map.clamps) material->wrap[0] = material->wrap[1] = MODEL_WRAP_CLAMP;
        if (*map.name && !(source->maps[i].name = name_decode(map.name))) return false;
    }
    return true;
}

static bool convert_material(ModelFile *file, unsigned index, const AiMaterial *stored) {
    ModelMaterial *material = &file->model.materials[index];
    MaterialSource *source = &file->sources[index];
    float colour[4] = {1, 1, 1, 1};
    get_floats(stored, AI_MATKEY_COLOR_DIFFUSE, colour, 4);
    for (int i = 0; i < 3; i++) material->colour.raw[i] = model_saturate(colour[i]);
    material->opacity = model_saturate(colour[3]);
    /* This is how assimp and Blender turn roughness into an exponent, undone. */
    material->gloss = sqrtf(model_saturate(get_float(stored, AI_MATKEY_SHININESS, 0) / 1000));
    struct aiString name = get_string(stored, AI_MATKEY_NAME);
    source->name = name_decode(name.data);
    source->uv_set = get_integer(stored, AI_MATKEY_UVWSRC_DIFFUSE(0));
    bool is_gltf = file->format == MODEL_FORMAT_GLTF;
    if (is_gltf) read_gltf(stored, material, source);
    bool ok = is_gltf ? read_gltf_map(stored, file, &source->maps[MODEL_MAP_COLOUR])
                      : read_obj(stored, material, source);
    material_share_uv_transform(source);
    return ok && source->name;
}

static bool copy_images(const struct aiScene *scene, ModelFile *file) {
    file->images = calloc((size_t)scene->mNumTextures + 1, sizeof *file->images);
    if (!file->images) return false;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        /* A glTF's pictures are left as they were stored, and then their width is their size. */
        const struct aiTexture *texture = scene->mTextures[i];
        size_t size = texture->pcData ? texture->mWidth : 0;
        uint8_t *bytes = SDL_calloc(size + 1, 1);
        if (!bytes) return false;
        if (size) memcpy(bytes, texture->pcData, size);
        file->images[file->image_count++] = (FileBytes){bytes, size};
    }
    return true;
}

bool convert_materials(ModelFile *file, const struct aiScene *scene) {
    /* assimp adds a default material, left plain here: after a glTF's own, and before any other's.
     */
    unsigned plain = file->format == MODEL_FORMAT_GLTF ? scene->mNumMaterials - 1 : 0;
    bool ok =
        copy_images(scene, file) && model_file_allocate_materials(file, (int)scene->mNumMaterials);
    for (unsigned i = 0; ok && i < scene->mNumMaterials; i++)
        ok = i == plain || convert_material(file, i, scene->mMaterials[i]);
    return ok;
}
