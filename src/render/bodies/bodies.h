/* The launcher, missiles, targets and crates. */
#pragma once

#include "render/draw_context.h"

/* --- missile.c: the loaded model, with its materials and levels of detail. */

typedef struct {
    Mesh mesh;
    struct MissilePart *parts;
    Texture *textures;
    int part_count, texture_count;
} MissileModel;

void missile_model_upload(MissileModel *missile, const Model *model);
/* Draws either what is opaque of it or what is transparent. `shader` is PROGRAM_MODEL,
 * which is in use. */
void missile_model_draw(const MissileModel *missile, const DrawContext *context,
                        const Shader *shader, mat4s transform, bool transparent);
void missile_model_free(MissileModel *missile);

/* --- launcher_mesh.c: on a wooden pad, a turntable with upright plates that carry the tube. */

void launcher_add_pad(MeshBuilder *builder);
void launcher_add_turntable(MeshBuilder *builder);
void launcher_add_tube(MeshBuilder *builder); /* about its pivot, along +Z */

/* --- crate_mesh.c */

extern const VertexLayout crate_layout;

/* As it stands in the world. Once it is hit, its planks ride on its bulging faces. */
void crate_add_target(MeshBuilder *builder, const Target *target);
/* A whole one, of side one, centred on the origin. */
void crate_add_unit(MeshBuilder *builder);

/* --- bodies.c: the launcher, missiles, targets and crates. */

typedef struct {
    Mesh pad, turntable, tube, crate, targets[TARGET_CAPACITY];
    uint32_t target_hashes[TARGET_CAPACITY]; /* of what each was built from */
    MissileModel missile;
} BodiesPass;

void bodies_pass_update(BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw_transparent(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_free(BodiesPass *pass);

/* Where a missile is at the instant of the frame, for a model one unit long with +Z forward. */
mat4s missile_transform(const Missile *missile, const Frame *frame);
vec3s missile_nozzle(mat4s transform);
/* For a program that includes solid_vertex.glsl. */
void set_two_sided(const Shader *shader, bool two_sided);

extern const Program bodies_programs[];
