#include "render/range/missile_model.h"

#include "render/gpu/texture.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>

static_assert(offsetof(ModelVertex, uv) == offsetof(Vertex, uv),
              "a ModelVertex is a Vertex without the colour");

void missile_model_upload(MissileModel *missile, const Model *model) {
    missile_model_free(missile);
    missile->materials = calloc((size_t)model->material_count + 1, sizeof *missile->materials);
    missile->textures = calloc((size_t)model->texture_count + 1, sizeof *missile->textures);
    if (!missile->materials || !missile->textures) return;
    for (; missile->material_count < model->material_count; missile->material_count++)
        missile->materials[missile->material_count] = model->materials[missile->material_count];
    const TextureDesc desc = {
        .unit = UNIT_MODEL, .repeat_across = true, .repeat_down = true, .mipmaps = true};
    for (const Picture *picture = model->textures; missile->texture_count < model->texture_count;
         picture++)
        missile->textures[missile->texture_count++] =
            texture_create(&desc, picture->width, picture->height, picture->pixels);

    mesh_bind_buffers(&missile->mesh, sizeof(ModelVertex));
    glBufferData(GL_ARRAY_BUFFER, model->vertex_count * (GLsizeiptr)sizeof(ModelVertex),
                 model->vertices, GL_STATIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, model->index_count * (GLsizeiptr)sizeof(uint32_t),
                 model->indices, GL_STATIC_DRAW);
    missile->mesh.index_count = model->index_count;
}

void missile_model_free(MissileModel *missile) {
    mesh_free(&missile->mesh);
    glDeleteTextures(missile->texture_count, missile->textures);
    free(missile->materials);
    free(missile->textures);
    *missile = (MissileModel){0};
}

void missile_model_draw(const MissileModel *missile, const Pass *pass, GLuint white,
                        bool see_through) {
    glBindVertexArray(missile->mesh.array);
    for (int i = 0; i < missile->material_count; i++) {
        const ModelMaterial *material = &missile->materials[i];
        if ((material->opacity < 1) != see_through) continue;
        pass_set_two_sided(pass, material->two_sided);
        texture_bind(UNIT_MODEL,
                     material->texture < 0 ? white : missile->textures[material->texture]);
        glUniform1f(programs_uniform(pass->programs, "gloss"), material->gloss);
        /* With no array for the colour attribute, every vertex gets this value. */
        glVertexAttrib4f(3, material->colour.x, material->colour.y, material->colour.z,
                         material->opacity);
        glDrawElements(GL_TRIANGLES, material->index_count, GL_UNSIGNED_INT,
                       mesh_offset((size_t)material->first_index * sizeof(uint32_t)));
    }
    pass_set_two_sided(pass, false);
}
