/* The loaded model that flies, with its materials. */
#pragma once

#include "asset/model.h"
#include "render/range/pass.h"

/* All zeros draws nothing. */
typedef struct {
    Mesh mesh;
    ModelMaterial *materials;
    GLuint *textures;
    int material_count, texture_count;
} MissileModel;

void missile_model_upload(MissileModel *missile, const Model *model);
void missile_model_free(MissileModel *missile);

/* Draws either its opaque or its see-through materials, with PROGRAM_MODEL already in use and
 * placed. `white` is the texture of those that have none. */
void missile_model_draw(const MissileModel *missile, const Pass *pass, GLuint white,
                        bool see_through);
