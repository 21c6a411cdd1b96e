/* The loaded model that flies, with its materials and levels of detail. */
#include "asset/model/mesh_lod.h"
#include "render/art.h"
#include "render/bodies/bodies.h"

#include <stdlib.h>

/* A part with fewer is always drawn whole. */
enum { FEW_TRIANGLES = 2000 };

enum { LOD_LEVELS = 3 };

typedef struct MissilePart {
    ModelMaterial material;
    struct {
        int first, count;
    } lods[LOD_LEVELS]; /* vertices, three a triangle; `first` is 0 if it saves too little */
} MissilePart;

const VertexLayout missile_layout = {
    sizeof(ModelVertex),
    .attributes = {PER_VERTEX(ModelVertex, position),
                   PER_VERTEX(ModelVertex, normal),
                   PER_VERTEX(ModelVertex, uv),
                   {"in_colour", offsetof(ModelVertex, colour), 4, GL_UNSIGNED_SHORT, false}}};
enum { COLOUR_ATTRIBUTE = 3 };

/* A blended material is drawn as opaque where its alpha reaches this, so that those parts hide what
 * is behind them in any order. */
static const float nearly_opaque = 0.98f;

/* Along the model's length, for each level of detail. */
static const float level_cells[LOD_LEVELS] = {24, 72, 200};

/* Places the levels of detail after the model's own vertices, and returns the total. */
static int plan_levels(MissileModel *missile, const Model *model) {
    int total = model->vertex_count;
    for (MissilePart *part = missile->parts; part < missile->parts + missile->part_count; part++)
        for (int level = 0; level < LOD_LEVELS; level++) {
            if (part->material.index_count < 3 * FEW_TRIANGLES) break;
            int count = mesh_lod_simplify(model, &part->material, level_cells[level], NULL);
            if (count > part->material.index_count / 4) break;
            part->lods[level].first = total;
            part->lods[level].count = count;
            total += count;
        }
    return total;
}

static void upload_levels(MissileModel *missile, const Model *model, MissilePart *part) {
    for (int level = 0; level < LOD_LEVELS; level++) {
        if (!part->lods[level].first) continue;
        int count = part->lods[level].count;
        ModelVertex *corners = malloc(((size_t)count + 1) * sizeof *corners);
        if (corners) {
            mesh_lod_simplify(model, &part->material, level_cells[level], corners);
            mesh_update_vertices(&missile->mesh, &missile_layout, part->lods[level].first, count,
                                 corners);
        } else {
            part->lods[level].first = 0;
        }
        free(corners);
    }
}

static void upload_geometry(MissileModel *missile, const Model *model) {
    mesh_upload(&missile->mesh, &missile_layout,
                &(MeshData){NULL, plan_levels(missile, model), model->indices,
                            sizeof *model->indices, model->index_count});
    mesh_update_vertices(&missile->mesh, &missile_layout, 0, model->vertex_count, model->vertices);
    for (int i = 0; i < missile->part_count; i++) upload_levels(missile, model, &missile->parts[i]);
}

void missile_model_upload(MissileModel *missile, const Model *model) {
    missile_model_free(missile);
    missile->parts = calloc((size_t)model->material_count + 1, sizeof *missile->parts);
    missile->textures = calloc((size_t)model->texture_count + 1, sizeof *missile->textures);
    if (!missile->parts || !missile->textures) return;
    for (; missile->part_count < model->material_count; missile->part_count++)
        missile->parts[missile->part_count].material = model->materials[missile->part_count];
    for (; missile->texture_count < model->texture_count; missile->texture_count++) {
        const Picture *picture = &model->textures[missile->texture_count];
        texture_create(&missile->textures[missile->texture_count],
                       &(TextureDesc){picture->width, picture->height, .mipmaps = true},
                       picture->pixels);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    upload_geometry(missile, model);
}

void missile_model_free(MissileModel *missile) {
    mesh_free(&missile->mesh);
    for (int i = 0; i < missile->texture_count; i++) texture_free(&missile->textures[i]);
    free(missile->parts);
    free(missile->textures);
    *missile = (MissileModel){0};
}

/* The coarsest level whose cells are still too small to see, or LOD_LEVELS if none is. */
static int level_for(const DrawContext *context, mat4s transform) {
    float pixels_long =
        projected_size(context, glms_vec3(transform.col[3]), glms_vec4_norm(transform.col[2]));
    float pixels_a_cell = context->frame->quality == QUALITY_LOW ? 2.6f : 1.2f;
    int level = 0;
    while (level < LOD_LEVELS && pixels_long > pixels_a_cell * level_cells[level]) level++;
    return level;
}

static void set_alpha_test(const Shader *shader, float cutoff, bool blended) {
    shader_set_float(shader, "alpha_cutoff", cutoff);
    shader_set_int(shader, "blended", blended);
}

static void use_material(const MissileModel *missile, const ModelMaterial *material,
                         const Shader *shader, const Texture *white, bool transparent) {
    static const GLint wraps[] = {[MODEL_WRAP_REPEAT] = GL_REPEAT,
                                  [MODEL_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [MODEL_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    const float cutoffs[] = {[MODEL_ALPHA_OPAQUE] = 0,
                             [MODEL_ALPHA_MASK] = material->alpha_cutoff,
                             [MODEL_ALPHA_BLEND] = nearly_opaque};
    set_alpha_test(shader, cutoffs[material->alpha_mode], transparent);
    set_two_sided(shader, material->two_sided);
    shader_set_float(shader, "gloss", material->gloss);
    shader_set_float(shader, "metal", material->is_metal);
    texture_bind(material->texture < 0 ? white : &missile->textures[material->texture], UNIT_MODEL);
    if (material->texture >= 0) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[material->wrap[0]]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[material->wrap[1]]);
    }
    if (material->has_vertex_colours) {
        glEnableVertexAttribArray(COLOUR_ATTRIBUTE);
    } else {
        /* With no array for the attribute, every vertex gets this value. */
        glDisableVertexAttribArray(COLOUR_ATTRIBUTE);
        glVertexAttrib4f(COLOUR_ATTRIBUTE, material->colour.x, material->colour.y,
                         material->colour.z, material->opacity);
    }
}

static bool shows_in_pass(const ModelMaterial *material, bool transparent) {
    if (material->alpha_mode != MODEL_ALPHA_BLEND) return !transparent;
    return transparent || material->opacity >= nearly_opaque;
}

void missile_model_draw(const MissileModel *missile, const DrawContext *context,
                        const Shader *shader, mat4s transform, bool transparent) {
    int level = level_for(context, transform);
    shader_set_mat4(shader, "model_matrix", transform);
    glBindVertexArray(missile->mesh.array);
    for (const MissilePart *part = missile->parts; part < missile->parts + missile->part_count;
         part++) {
        const ModelMaterial *material = &part->material;
        if (!shows_in_pass(material, transparent)) continue;
        use_material(missile, material, shader, &context->art->white, transparent);
        if (level < LOD_LEVELS && part->lods[level].first)
            glDrawArrays(GL_TRIANGLES, part->lods[level].first, part->lods[level].count);
        else
            mesh_draw_range(&missile->mesh, material->first_index, material->index_count);
    }
    set_two_sided(shader, false);
    set_alpha_test(shader, 0, false);
}
