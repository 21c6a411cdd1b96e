/* The colours, normals and textures of glTF, OBJ and STL models, from files written here. */
#include "asset/model/model.h"
#include "asset/model/model_file.h"
#include "scratch.h"

#include <stdio.h>

/* The linear value of sRGB's 0.5. */
#define MIDDLE_GREY 0.214041

#define OBJ_TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.125\nusemtl paint\nf 1/1 2/1 3/1\n"

static ModelFile file;

static void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

/* A TGA of one row, from two pixels given as 0xAARRGGBB, one for each half. */
static void write_picture(const char *path, int width, uint32_t left, uint32_t right) {
    static uint8_t bytes[18 + 4 * 4096] = {[2] = 2, [14] = 1, [16] = 32, [17] = 8};
    bytes[12] = (uint8_t)width;
    bytes[13] = (uint8_t)(width >> 8);
    for (int i = 0; i < 4 * width; i++)
        bytes[18 + i] = (uint8_t)((i < 2 * width ? left : right) >> i % 4 * 8);
    write_bytes(path, bytes, 18 + 4 * (size_t)width);
}

/* Returns the material of its first triangle. */
static const ModelMaterial *load(const char *path) {
#ifndef ASSIMP_LIBRARY
    skip();
#endif
    Error error;
    model_file_free(&file);
    if (!model_file_load(&file, path, &error)) fail_msg("%s", error.message);
    textures_load(&file);
    assert_string_equal(file.warning.message, "");
    const ModelMaterial *material = file.model.materials;
    while (material->index_count == 0) material++;
    return material;
}

static const ModelVertex *corner(int index) {
    return &file.model.vertices[file.model.indices[index]];
}

static void assert_vector(vec3s vector, double x, double y, double z) {
    assert_near(vector.x, x, 1e-4);
    assert_near(vector.y, y, 1e-4);
    assert_near(vector.z, z, 1e-4);
}

static void assert_colour(int index, double red, double green, double blue, double alpha) {
    const double expected[] = {red, green, blue, alpha};
    for (int i = 0; i < 4; i++) assert_near(corner(index)->colour[i] / 65535.0, expected[i], 1e-4);
}

static void assert_uv(int index, double u, double v) {
    assert_near(corner(index)->uv.x, u, 1e-4);
    assert_near(corner(index)->uv.y, v, 1e-4);
}

static void assert_texel(const ModelMaterial *material, int x, uint32_t argb) {
    assert_true(material->texture >= 0);
    const uint8_t *texel = file.model.textures[material->texture].pixels + 4 * (size_t)x;
    assert_int_equal((uint32_t)texel[3] << 24 | texel[0] << 16 | texel[1] << 8 | texel[2], argb);
}

/* One triangle. Accessor 1 has UVs, 2 colours or normals, and 3 UVs as 16-bit integers. */
static const ModelMaterial *load_gltf(const char *attributes, const char *node,
                                      const char *material) {
    static const struct {
        float positions[9], uvs[6], colours[9];
        uint16_t small_uvs[6];
    } buffer = {{0, 0, 0, 1, 0, 0, 0, 1, 0},
                {0.25f, 0.125f, 1, 0, 0, 1},
                {0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1},
                {13107, 26214, 65535, 0, 0, 65535}};
    char text[2048];
    (void)snprintf(
        text, sizeof text,
        "{'asset': {'version': '2.0'}, 'extensionsUsed': ['KHR_texture_transform'],"
        "'buffers': [{'uri': 'a.bin', 'byteLength': 108}],"
        "'bufferViews': [{'buffer': 0, 'byteLength': 108}], 'accessors': ["
        "{'bufferView': 0, 'count': 3, 'componentType': 5126, 'type': 'VEC3'},"
        "{'bufferView': 0, 'count': 3, 'componentType': 5126, 'type': 'VEC2', 'byteOffset': 36},"
        "{'bufferView': 0, 'count': 3, 'componentType': 5126, 'type': 'VEC3', 'byteOffset': 60},"
        "{'bufferView': 0, 'count': 3, 'componentType': 5123, 'type': 'VEC2', 'byteOffset': 96,"
        "'normalized': true}], 'images': [{'uri': 'skin.tga'}],"
        "'samplers': [{'wrapS': 33071, 'wrapT': 33648}], 'textures': [{'source': 0, 'sampler': 0}],"
        "'meshes': [{'primitives': [{'material': 0, 'attributes': {%s 'POSITION': 0}}]}],"
        "'scenes': [{'nodes': [0]}], 'nodes': [{%s 'mesh': 0}], 'materials': [{%s}]}",
        attributes, node, material);
    for (char *at = text; (at = strchr(at, '\''));) *at = '"';
    scratch_write("a.gltf", text);
    write_bytes("a.bin", &buffer, sizeof buffer);
    write_picture("skin.tga", 4096, 0xFFFF0000, 0x0000FF00);
    return load("a.gltf");
}

static const ModelMaterial *load_obj(const char *statements) {
    char text[256];
    (void)snprintf(text, sizeof text, "newmtl paint\n%s", statements);
    scratch_write("a.mtl", text);
    scratch_write("a.obj", "mtllib a.mtl\n" OBJ_TRIANGLE);
    return load("a.obj");
}

#define TINTED "'pbrMetallicRoughness': {'baseColorFactor': [0.5, 1, 0.25, 0.5]"
#define TEXTURED TINTED ", 'baseColorTexture': {'index': 0"

static void gltf_colours_are_linear_and_multiply(void **state) {
    (void)state;
    const ModelMaterial *material = load_gltf("'TEXCOORD_0': 1,", "", TEXTURED "}}");
    assert_vector(material->colour, 0.5, 1, 0.25);
    assert_false(material->has_vertex_colours || material->two_sided);

    material =
        load_gltf("'COLOR_0': 2,", "", TINTED "}, 'alphaMode': 'BLEND', 'doubleSided': true");
    assert_true(material->has_vertex_colours && material->two_sided);
    assert_colour(0, 0.3, 0, 0.2, 0.5);
}

static void gltf_alpha_counts_only_if_the_material_says_so(void **state) {
    (void)state;
    const ModelMaterial *material = load_gltf("", "", TEXTURED "}}");
    assert_int_equal(material->alpha_mode, MODEL_ALPHA_OPAQUE);
    assert_near(material->opacity, 1, 0);
    assert_int_equal(file.model.textures[0].width, 2048);
    assert_texel(material, 2047, 0xFF00FF00);

    material = load_gltf("", "", TEXTURED "}}, 'alphaMode': 'MASK', 'alphaCutoff': 0.25");
    assert_int_equal(material->alpha_mode, MODEL_ALPHA_MASK);
    assert_near(material->alpha_cutoff, 0.25, 0);
    assert_texel(material, 0, 0xFFFF0000);
    assert_texel(material, 2047, 0);
}

static void gltf_textures_are_placed_as_the_specification_says(void **state) {
    (void)state;
    const char *sets = "'TEXCOORD_0': 1, 'TEXCOORD_1': 3,";
    const ModelMaterial *material = load_gltf(sets, "", TEXTURED "}}");
    assert_uv(0, 0.25, 0.125);
    assert_int_equal(material->wrap[0], MODEL_WRAP_CLAMP);
    assert_int_equal(material->wrap[1], MODEL_WRAP_MIRROR);

    load_gltf(sets, "", TEXTURED ", 'texCoord': 1}}");
    assert_uv(0, 0.2, 0.4);

    load_gltf(sets, "",
              TEXTURED ", 'extensions': {'KHR_texture_transform':"
                       "{'offset': [0.1, 0.7], 'rotation': 0.5, 'scale': [2, 3]}}}}");
    double u = 0.25 * 2, v = 0.125 * 3;
    assert_uv(0, 0.1 + u * cos(0.5) + v * sin(0.5), 0.7 - u * sin(0.5) + v * cos(0.5));
}

static void a_mirrored_face_still_faces_out_with_or_without_normals(void **state) {
    (void)state;
    load_gltf("'NORMAL': 2,", "'scale': [0.75, 1, -1],", "");
    assert_vector(corner(2)->normal, sqrt(0.5), 0, -sqrt(0.5));
    load_gltf("", "'scale': [1, 1, -1],", "");
    assert_vector(corner(0)->normal, 0, 0, -1);
    assert_vector(glms_vec3_cross(glms_vec3_sub(corner(1)->position, corner(0)->position),
                                  glms_vec3_sub(corner(2)->position, corner(0)->position)),
                  0, 0, -1);
}

static void obj_colours_are_srgb(void **state) {
    (void)state;
    const ModelMaterial *material = load_obj("Kd 1 0.5 0\nd 0.25\n");
    assert_vector(material->colour, 1, MIDDLE_GREY, 0);
    assert_near(material->opacity, 0.25, 0);
    assert_int_equal(material->alpha_mode, MODEL_ALPHA_BLEND);

    scratch_write("a.obj", "v 0 0 0 1 0.5 0\nv 1 0 0 0 0 1\nv 0 1 0 0 0 1\nf 1 2 3\n");
    assert_true(load("a.obj")->has_vertex_colours);
    assert_colour(0, 1, MIDDLE_GREY, 0, 1);
    scratch_write("a.obj", "v 0 0 0 255 127.5 0\nv 1 0 0 0 0 1\nv 0 1 0 0 0 1\nf 1 2 3\n");
    load("a.obj");
    assert_colour(0, 1, MIDDLE_GREY, 0, 1);
}

static void an_opacity_map_cuts_out_the_colour_or_the_colour_map(void **state) {
    (void)state;
    write_picture("skin.tga", 2, 0xFFFF0000, 0xFF0000FF);
    write_picture("mask.tga", 4, 0xFFFFFFFF, 0xFF333333);
    write_picture("faint.tga", 2, 0x33FFFFFF, 0xFFFFFFFF);

    const ModelMaterial *material = load_obj("Kd 0 0 1\nmap_d mask.tga\n");
    assert_int_equal(material->alpha_mode, MODEL_ALPHA_BLEND);
    assert_vector(material->colour, 0, 0, 1);
    assert_texel(material, 3, 0x33333333);

    material = load_obj("Kd 0 0 0\nmap_Kd skin.tga\nmap_d mask.tga\n");
    assert_vector(material->colour, 1, 1, 1);
    assert_texel(material, 1, 0xFFFF0000);
    assert_texel(material, 2, 0x33000033);
    assert_uv(0, 0.25, 0.875);

    assert_texel(load_obj("map_Kd faint.tga\nmap_d faint.tga\n"), 0, 0x33333333);
    assert_int_equal(load_obj("map_Kd skin.tga\nmap_d skin.tga\n")->alpha_mode, MODEL_ALPHA_OPAQUE);
}

static void each_map_keeps_its_own_place(void **state) {
    (void)state;
    write_picture("skin.tga", 2, 0xFFFF0000, 0xFF0000FF);
    write_picture("mask.tga", 2, 0xFFFFFFFF, 0xFF333333);
    assert_int_equal(load_obj("map_Kd -clamp on -s 2 4 1 -o 0.1 0.2 skin.tga\n")->wrap[0],
                     MODEL_WRAP_CLAMP);
    assert_uv(0, 0.25 * 2 + 0.1, 1 - (0.125 * 4 + 0.2));

    const ModelMaterial *material = load_obj("map_Kd -s 2 1 1 skin.tga\nmap_d mask.tga\n");
    assert_uv(0, 0.25, 0.125);
    const uint32_t expected[] = {0xFFFF0000, 0xFF0000FF, 0x33330000, 0x33000033};
    for (int x = 0; x < 4; x++) assert_texel(material, x, expected[x]);
}

static const ModelMaterial *load_stl(const char *header, uint16_t first, uint16_t second) {
    static const float facet[12] = {1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0}; /* its normal is wrong */
    uint8_t bytes[84 + 2 * 50] = {[80] = 2};
    (void)snprintf((char *)bytes, 80, "%s", header);
    for (size_t i = 0; i < 2; i++) {
        memcpy(bytes + 84 + 50 * i, facet, sizeof facet);
        memcpy(bytes + 84 + 50 * i + sizeof facet, i ? &second : &first, 2);
    }
    write_bytes("a.stl", bytes, sizeof bytes);
    return load("a.stl");
}

static void stl_colours_are_read_in_both_conventions(void **state) {
    (void)state;
    double dim = pow((14 / 31.0 + 0.055) / 1.055, 2.4), plain = pow((0.75 + 0.055) / 1.055, 2.4);
    assert_false(load_stl("", 0, 0x2020)->has_vertex_colours);
    assert_vector(corner(0)->normal, 0, 0, 1);

    assert_true(load_stl("", 0x8000 | 31 << 10 | 14 << 5, 31)->has_vertex_colours);
    assert_colour(0, 1, dim, 0, 1);
    assert_colour(3, plain, plain, plain, 1);

    load_stl("STL COLOR=\xFF\xFF", 31 << 10 | 14 << 5, 0x8000 | 31);
    assert_colour(0, 0, dim, 1, 1);
    assert_colour(3, 1, 1, 0, 1);
    load_stl("COLOR=\xFF", 0, 0);
    assert_colour(0, 1, 0, 0, 1);
}

/* Each triangle faces +Z, and is flown along X. */
static void each_format_has_its_own_up(void **state) {
    (void)state;
    load_gltf("", "", "");
    load_obj("");
    load_stl("", 0, 0);
    const char *const paths[] = {"a.gltf", "a.obj", "a.stl"};
    for (int i = 0; i < 3; i++) {
        Model model;
        Error warning, error;
        assert_true(missile_load(&model, paths[i], MODEL_AXIS_PLUS_X, &warning, &error));
        assert_int_equal(model.nose, MODEL_AXIS_PLUS_X);
        assert_vector(model.vertices[0].normal, i < 2 ? -1 : 0, i < 2 ? 0 : 1, 0);
        model_free(&model);
    }
}

static void a_build_without_assimp_says_so(void **state) {
    (void)state;
#ifdef ASSIMP_LIBRARY
    skip();
#endif
    Error error;
    scratch_write("a.obj", OBJ_TRIANGLE);
    assert_false(model_file_load(&(ModelFile){0}, "a.obj", &error));
    assert_says(error, "a.obj: it needs assimp");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(gltf_colours_are_linear_and_multiply),
        scratch_test(gltf_alpha_counts_only_if_the_material_says_so),
        scratch_test(gltf_textures_are_placed_as_the_specification_says),
        scratch_test(a_mirrored_face_still_faces_out_with_or_without_normals),
        scratch_test(obj_colours_are_srgb),
        scratch_test(an_opacity_map_cuts_out_the_colour_or_the_colour_map),
        scratch_test(each_map_keeps_its_own_place),
        scratch_test(stl_colours_are_read_in_both_conventions),
        scratch_test(each_format_has_its_own_up),
        scratch_test(a_build_without_assimp_says_so),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    model_file_free(&file);
    return failures;
}
