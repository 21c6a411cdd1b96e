/* What is played with: the launcher, the missiles, the target and the floating crates. */
#pragma once

#include "render/range/launcher_model.h"
#include "render/range/missile_model.h"

typedef struct {
    LauncherModel launcher;
    Mesh targets[TARGET_CAPACITY], crate, debris;
    uint32_t
        target_hashes[TARGET_CAPACITY]; /* of the places and bulges that they were built from */
    GLuint white;
} Toys;

void toys_create(Toys *toys, Builder *builder);
void toys_free(Toys *toys);

void toys_update(Toys *toys, Builder *builder, const Frame *frame);
void toys_draw(const Toys *toys, const MissileModel *missile, const Pass *pass);
/* The missiles' see-through parts, which are blended after everything solid. */
void toys_draw_glass(const Toys *toys, const MissileModel *missile, const Pass *pass);
