#include "render/range/missile_model.h"

#include "asset/model/coarsen.h"
#include "render/gpu/texture.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static_assert(offsetof(ModelVertex, uv) == offsetof(Vertex, uv),
              "a ModelVertex is a Vertex without the colour");

/* A part with fewer is always drawn whole. */
enum { FEW_TRIANGLES = 2000 };

/* Along the model's length, for each coarse level. */
static const float level_cells[COARSE_LEVELS] = {24, 72, 200};

/* Places the coarse levels after the model's own vertices, and returns how many there are in all.
 */
static int plan_levels(MissileModel *missile, const Model *model) {
    int total = model->vertex_count;
    for (MissilePart *part = missile->parts; part < missile->parts + missile->part_count; part++)
        for (int level = 0; level < COARSE_LEVELS; level++) {
            if (part->material.index_count < 3 * FEW_TRIANGLES) break;
            int count = coarsen_material(model, &part->material, level_cells[level], NULL);
            if (count > part->material.index_count / 4) break;
            part->coarse[level].first = total;
            part->coarse[level].count = count;
            total += count;
        }
    return total;
}

static void upload_geometry(MissileModel *missile, const Model *model) {
    mesh_bind_buffers(&missile->mesh, sizeof(ModelVertex));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, model->index_count * (GLsizeiptr)sizeof(uint32_t),
                 model->indices, GL_STATIC_DRAW);
    glBufferData(GL_ARRAY_BUFFER, plan_levels(missile, model) * (GLsizeiptr)sizeof(ModelVertex),
                 NULL, GL_STATIC_DRAW);
    ModelVertex *vertices = glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY);
    if (!vertices) return; /* the next frame reports OpenGL's error */
    memcpy(vertices, model->vertices, (size_t)model->vertex_count * sizeof *vertices);
    for (const MissilePart *part = missile->parts; part < missile->parts + missile->part_count;
         part++)
        for (int level = 0; level < COARSE_LEVELS && part->coarse[level].first; level++)
            coarsen_material(model, &part->material, level_cells[level],
                             vertices + part->coarse[level].first);
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

void missile_model_upload(MissileModel *missile, const Model *model) {
    missile_model_free(missile);
    missile->parts = calloc((size_t)model->material_count + 1, sizeof *missile->parts);
    missile->textures = calloc((size_t)model->texture_count + 1, sizeof *missile->textures);
    if (!missile->parts || !missile->textures) return;
    for (; missile->part_count < model->material_count; missile->part_count++)
        missile->parts[missile->part_count].material = model->materials[missile->part_count];
    const TextureDesc desc = {
        .unit = UNIT_MODEL, .repeat_across = true, .repeat_down = true, .mipmaps = true};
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

/* The coarsest level whose cells are still too small to see, or COARSE_LEVELS if none is. */
static int level_for(const Pass *pass, mat4s pose) {
    float range = glms_vec3_distance(glms_vec3(pose.col[3]), pass->block->eye);
    float pixels_long = glms_vec4_norm(pose.col[2]) / (range * pass->block->pixel_angle);
    float pixels_a_cell = pass->frame->quality == QUALITY_LOW ? 2.6f : 1.2f;
    int level = 0;
    while (level < COARSE_LEVELS && pixels_long > pixels_a_cell * level_cells[level]) level++;
    return level;
}

void missile_model_draw(const MissileModel *missile, const Pass *pass, mat4s pose, GLuint white,
                        bool see_through) {
    int level = level_for(pass, pose);
    pass_place(pass, pose);
    glBindVertexArray(missile->mesh.array);
    for (const MissilePart *part = missile->parts; part < missile->parts + missile->part_count;
         part++) {
        const ModelMaterial *material = &part->material;
        if ((material->opacity < 1) != see_through) continue;
        pass_set_two_sided(pass, material->two_sided);
        texture_bind(UNIT_MODEL,
                     material->texture < 0 ? white : missile->textures[material->texture]);
        glUniform1f(programs_uniform(pass->programs, "gloss"), material->gloss);
        /* With no array for the colour attribute, every vertex gets this value. */
        glVertexAttrib4f(3, material->colour.x, material->colour.y, material->colour.z,
                         material->opacity);
        if (level < COARSE_LEVELS && part->coarse[level].first)
            glDrawArrays(GL_TRIANGLES, part->coarse[level].first, part->coarse[level].count);
        else
            glDrawElements(GL_TRIANGLES, material->index_count, GL_UNSIGNED_INT,
                           mesh_offset((size_t)material->first_index * sizeof(uint32_t)));
    }
    pass_set_two_sided(pass, false);
}
