/* What --inspect does not show: normals, winding, materials and texture coordinates. */
#include "asset/write_3ds.h"

#include <stdlib.h>

/* A corner of a cube, with a face to each axis. The last has its own copy of the corner. */
static const vec3s corner[] = {{{0, 0, 0}}, {{1, 0, 0}}, {{0, 2, 0}}, {{0, 0, 3}}, {{-0.0f, 0, 0}}};
static const int corner_faces[][3] = {{0, 2, 3}, {0, 3, 1}, {4, 1, 2}};
static const MeshDesc corner_mesh = {corner, corner_faces, 5, 3, .uvs = NULL};

static const ModelVertex *vertex_at(const Model *model, int index) {
    return &model->vertices[model->indices[index]];
}

static void assert_direction(vec3s actual, float x, float y, float z) {
    assert_near(glms_vec3_distance(actual, glms_vec3_normalize((vec3s){{x, y, z}})), 0, 1e-5);
}

static ModelFile read_mesh(const MeshDesc *mesh) {
    Writer *writer = begin_file();
    put_mesh(writer, mesh);
    return read_back(writer);
}

static void faces_are_smooth_where_their_groups_overlap(void **state) {
    (void)state;
    static const struct {
        uint32_t groups[3];
        float normals[3][3];
    } cases[] = {
        {{0, 0, 0}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{1, 2, 4}, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{1, 1, 1}, {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}},
        {{1U << 31, 0, 1U << 31}, {{1, 0, 1}, {0, 1, 0}, {1, 0, 1}}},
        {{1, 3, 2}, {{1, 1, 0}, {1, 1, 1}, {0, 1, 1}}}, /* overlap is not passed on */
        {{7, 7, 1}, {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}}, /* nor counted twice */
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        MeshDesc mesh = corner_mesh;
        mesh.groups = cases[i].groups;
        ModelFile file = read_mesh(&mesh);
        for (int face = 0; face < 3; face++) {
            const float *expected = cases[i].normals[face];
            assert_direction(vertex_at(&file.model, face * 3)->normal, expected[0], expected[1],
                             expected[2]);
        }
        model_file_free(&file);
    }
}

static void normals_do_not_depend_on_units(void **state) {
    (void)state;
    for (int power = -25; power <= 25; power += 25) {
        vec3s positions[5];
        for (int i = 0; i < 5; i++)
            positions[i] = glms_vec3_scale(corner[i], powf(10, (float)power));
        ModelFile file =
            read_mesh(&(MeshDesc){positions, corner_faces, 5, 3, .groups = (uint32_t[]){1, 1, 1}});
        assert_direction(vertex_at(&file.model, 0)->normal, 1, 1, 1);
        model_file_free(&file);
    }
}

static void the_two_sides_of_a_sheet_keep_their_own_normals(void **state) {
    (void)state;
    static const int faces[][3] = {{0, 1, 2}, {0, 2, 1}};
    ModelFile file = read_mesh(&(MeshDesc){corner, faces, 3, 2, .groups = (uint32_t[]){1, 1}});
    for (int i = 0; i < 6; i++)
        assert_direction(vertex_at(&file.model, i)->normal, 0, 0, i < 3 ? 1 : -1);
    model_file_free(&file);
}

static void a_mirrored_and_stretched_instance_still_faces_out(void **state) {
    (void)state;
    static const int slope[][3] = {{1, 2, 3}};
    Writer *writer = begin_file();
    put_mesh(writer, &(MeshDesc){corner, slope, 4, 1, .uvs = NULL});
    end(writer);
    begin(writer, 0xB000);
    begin(writer, 0xB002);
    begin(writer, 0xB010);
    put_name(writer, "mesh");
    put_number(writer, 0, 4);
    put_number(writer, 0xFFFF, 2);
    end(writer);
    begin(writer, 0xB022);
    for (int i = 0; i < 10; i++) put_number(writer, i == 5, 2); /* one key, with no settings */
    put_floats(writer, (float[]){-6, 3, 2}, 3);
    ModelFile file = read_back(writer);

    vec3s a = vertex_at(&file.model, 0)->position;
    vec3s ab = glms_vec3_sub(vertex_at(&file.model, 1)->position, a);
    vec3s ac = glms_vec3_sub(vertex_at(&file.model, 2)->position, a);
    assert_direction(glms_vec3_normalize(glms_vec3_cross(ab, ac)), -1, 1, 1);
    assert_direction(vertex_at(&file.model, 0)->normal, -1, 1, 1);
    model_file_free(&file);
}

static void put_share(Writer *writer, uint32_t kind, bool as_float, uint32_t per_cent) {
    begin(writer, kind);
    begin(writer, as_float ? 0x0031 : 0x0030);
    if (as_float)
        put_floats(writer, &(float){(float)per_cent / 100}, 1);
    else
        put_number(writer, per_cent, 2);
    end(writer);
    end(writer);
}

static void put_orange(Writer *writer, const char *name, bool as_floats) {
    begin(writer, 0xAFFF);
    put_name_chunk(writer, 0xA000, name);
    for (uint32_t kind = 0xA020; kind <= 0xA030; kind += 0x10) { /* diffuse, then specular */
        begin(writer, kind);
        begin(writer, as_floats ? 0x0010 : 0x0011);
        if (as_floats)
            put_floats(writer, (float[]){kind == 0xA020 ? 1 : 0, 188 / 255.0f, 0}, 3);
        else
            put_number(writer, (kind == 0xA020 ? 255 : 0) | 188 << 8, 3);
        end(writer);
        end(writer);
    }
    put_share(writer, 0xA050, as_floats, 25);
    put_share(writer, 0xA040, as_floats, 60);
    if (as_floats) put_float_chunk(writer, 0xA081, NULL, 0);
    end(writer);
}

static void faces_get_their_materials_even_from_later_in_the_file(void **state) {
    (void)state;
    Writer *writer = begin_file();
    MeshDesc mesh = corner_mesh;
    mesh.materials = (const char *[]){"undefined", "floats", "bytes"};
    put_mesh(writer, &mesh);
    put_orange(writer, "floats", true);
    put_orange(writer, "bytes", false);
    ModelFile file = read_back(writer);

    assert_int_equal(file.model.material_count, 3);
    for (int i = 0; i < 3; i++) {
        const ModelMaterial *material = &file.model.materials[i];
        assert_int_equal(material->index_count, 3);
        assert_near(vertex_at(&file.model, material->first_index)->normal.raw[(i + 1) % 3], 1,
                    1e-6);
        assert_near(material->opacity, i < 2 ? 0.75 : 1, 1e-6);
        if (i == 2) continue;
        assert_near(glms_vec3_distance(material->colour, (vec3s){{1, 0.5029f, 0}}), 0, 1e-3);
        assert_near(material->gloss, 0.6, 1e-6);
        assert_int_equal(material->two_sided, i == 0);
    }
    model_file_free(&file);
}

static void maps_are_shifted_turned_and_tiled_about_their_middle(void **state) {
    (void)state;
    static const struct {
        uint32_t kind;
        float value, u, v;
    } cases[] = {
        {0xA354, 1, 0.75f, 0},     {0xA354, 0, 0.75f, 0},    {0xA354, 4, 1.5f, 0},
        {0xA356, 2, 0.75f, -0.5f}, {0xA358, 0.25f, 0.5f, 0}, {0xA35A, 0.25f, 0.75f, -0.25f},
        {0xA35C, 90, 1, 0.75f},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Writer *writer = begin_file();
        const vec2s uvs[] = {{{0.75f, 1}}, {{NAN, 0.5f}}, {{0, 0}}};
        put_mesh(writer, &(MeshDesc){corner, (const int[][3]){{0, 1, 2}}, 3, 1, uvs,
                                     .materials = (const char *[]){"map"}});
        begin(writer, 0xAFFF);
        put_name_chunk(writer, 0xA000, "map");
        begin(writer, 0xA200);
        put_float_chunk(writer, cases[i].kind, &cases[i].value, 1);
        ModelFile file = read_back(writer);
        assert_near(vertex_at(&file.model, 0)->uv.x, cases[i].u, 1e-6);
        assert_near(vertex_at(&file.model, 0)->uv.y, cases[i].v, 1e-6);
        if (i == 0)
            assert_near(glms_vec2_distance(vertex_at(&file.model, 1)->uv, (vec2s){{0, 0.5f}}), 0,
                        1e-6);
        model_file_free(&file);
    }
}

static void a_file_cut_anywhere_is_refused_unless_its_chunks_are_whole(void **state) {
    (void)state;
    Writer *writer = begin_file();
    put_orange(writer, "orange", false);
    put_mesh(writer, &corner_mesh);
    put_mesh(writer, &corner_mesh);
    ModelFile file = read_back(writer);
    model_file_free(&file);
    int whole = 0;
    for (size_t size = 2; size < writer->size; size++) {
        uint8_t *start = malloc(size); /* of its own, so that a sanitizer sees any read past it */
        memcpy(start, writer->bytes, size);
        Error error;
        if (model_file_decode_3ds(&file, start, size, "cut.3ds", &error)) {
            assert_non_null(strstr(file.warning.message, "shorter than it says"));
            model_file_free(&file);
            whole++;
        } else {
            assert_non_null(strstr(error.message, "cut.3ds: the file is cut off"));
        }
        free(start);
    }
    /* Only between the meshes, where the cut looks just like overstated lengths. */
    assert_int_equal(whole, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_smooth_where_their_groups_overlap),
        cmocka_unit_test(normals_do_not_depend_on_units),
        cmocka_unit_test(the_two_sides_of_a_sheet_keep_their_own_normals),
        cmocka_unit_test(a_mirrored_and_stretched_instance_still_faces_out),
        cmocka_unit_test(faces_get_their_materials_even_from_later_in_the_file),
        cmocka_unit_test(maps_are_shifted_turned_and_tiled_about_their_middle),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_unless_its_chunks_are_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
