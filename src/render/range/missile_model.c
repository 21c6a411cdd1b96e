#include "render/range/missile_model.h"

#include "asset/model/mesh_lod.h"
#include "render/gpu/texture.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static_assert(offsetof(ModelVertex, uv) == offsetof(Vertex, uv),
              "a ModelVertex starts as a Vertex does");

/* A part with fewer is always drawn whole. */
enum { FEW_TRIANGLES = 2000 };

enum { COLOUR_ATTRIBUTE = 3 };

/* A blended material is drawn as opaque where its alpha reaches this, so that those parts hide what
 * is behind them in any order. */
static const float nearly_opaque = 0.98f;

/* Along the model's length, for each level of detail. */
static const float level_cells[LOD_LEVELS] = {24, 72, 200};

/* Places the levels of detail after the model's own vertices, and returns how many there are in
 * all.
 */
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

static void upload_geometry(MissileModel *missile, const Model *model) {
    mesh_bind_buffers(&missile->mesh, sizeof(ModelVertex));
    glVertexAttribPointer(COLOUR_ATTRIBUTE, 4, GL_UNSIGNED_SHORT, GL_TRUE, sizeof(ModelVertex),
                          mesh_offset(offsetof(ModelVertex, colour)));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, model->index_count * (GLsizeiptr)sizeof(uint32_t),
                 model->indices, GL_STATIC_DRAW);
    glBufferData(GL_ARRAY_BUFFER, plan_levels(missile, model) * (GLsizeiptr)sizeof(ModelVertex),
                 NULL, GL_STATIC_DRAW);
    ModelVertex *vertices = glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    if (!vertices) return; /* the next frame reports OpenGL's error */
    memcpy(vertices, model->vertices, (size_t)model->vertex_count * sizeof *vertices);
    for (const MissilePart *part = missile->parts; part < missile->parts + missile->part_count;
         part++)
        for (int level = 0; level < LOD_LEVELS && part->lods[level].first; level++)
            mesh_lod_simplify(model, &part->material, level_cells[level],
                              vertices + part->lods[level].first);
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

void missile_model_upload(MissileModel *missile, const Model *model) {
    missile_model_free(missile);
    missile->parts = calloc((size_t)model->material_count + 1, sizeof *missile->parts);
    missile->textures = calloc((size_t)model->texture_count + 1, sizeof *missile->textures);
    if (!missile->parts || !missile->textures) return;
    for (; missile->part_count < model->material_count; missile->part_count++)
        missile->parts[missile->part_count].material = model->materials[missile->part_count];
    const TextureDesc desc = {.unit = UNIT_MODEL, .mipmaps = true};
    for (const Picture *picture = model->textures; missile->texture_count < model->texture_count;
         picture++)
        missile->textures[missile->texture_count++] =
            texture_create(&desc, picture->width, picture->height, picture->pixels);
    upload_geometry(missile, model);
}

void missile_model_free(MissileModel *missile) {
    mesh_free(&missile->mesh);
    glDeleteTextures(missile->texture_count, missile->textures);
    free(missile->parts);
    free(missile->textures);
    *missile = (MissileModel){0};
}

/* The coarsest level whose cells are still too small to see, or LOD_LEVELS if none is. */
static int level_for(const Pass *pass, mat4s pose) {
    float range = glms_vec3_distance(glms_vec3(pose.col[3]), pass->block->eye);
    float pixels_long = glms_vec4_norm(pose.col[2]) / (range * pass->block->pixel_angle);
    float pixels_a_cell = pass->frame->quality == QUALITY_LOW ? 2.6f : 1.2f;
    int level = 0;
    while (level < LOD_LEVELS && pixels_long > pixels_a_cell * level_cells[level]) level++;
    return level;
}

static void set_alpha_test(const Pass *pass, float cutoff, bool blended) {
    glUniform1f(programs_uniform(pass->programs, "alpha_cutoff"), cutoff);
    glUniform1i(programs_uniform(pass->programs, "blended"), blended);
}

static void use_material(const MissileModel *missile, const ModelMaterial *material,
                         const Pass *pass, GLuint white, bool see_through) {
    static const GLint wraps[] = {[MODEL_WRAP_REPEAT] = GL_REPEAT,
                                  [MODEL_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [MODEL_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    const float cutoffs[] = {[MODEL_ALPHA_OPAQUE] = 0,
                             [MODEL_ALPHA_MASK] = material->alpha_cutoff,
                             [MODEL_ALPHA_BLEND] = nearly_opaque};
    set_alpha_test(pass, cutoffs[material->alpha_mode], see_through);
    pass_set_two_sided(pass, material->two_sided);
    glUniform1f(programs_uniform(pass->programs, "gloss"), material->gloss);
    texture_bind(UNIT_MODEL, material->texture < 0 ? white : missile->textures[material->texture]);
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

static bool shows_in_pass(const ModelMaterial *material, bool see_through) {
    if (material->alpha_mode != MODEL_ALPHA_BLEND) return !see_through;
    return see_through || material->opacity >= nearly_opaque;
}

void missile_model_draw(const MissileModel *missile, const Pass *pass, mat4s pose, GLuint white,
                        bool see_through) {
    int level = level_for(pass, pose);
    pass_place(pass, pose);
    glBindVertexArray(missile->mesh.array);
    for (const MissilePart *part = missile->parts; part < missile->parts + missile->part_count;
         part++) {
        const ModelMaterial *material = &part->material;
        if (!shows_in_pass(material, see_through)) continue;
        use_material(missile, material, pass, white, see_through);
        if (level < LOD_LEVELS && part->lods[level].first)
            glDrawArrays(GL_TRIANGLES, part->lods[level].first, part->lods[level].count);
        else
            glDrawElements(GL_TRIANGLES, material->index_count, GL_UNSIGNED_INT,
                           mesh_offset((size_t)material->first_index * sizeof(uint32_t)));
    }
    pass_set_two_sided(pass, false);
    set_alpha_test(pass, 0, false);
}
