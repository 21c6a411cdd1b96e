/* Missiles, targets and crates, and how the launcher moves. */
#pragma once

#include "render/draw_context.h"

/* --- missile.c: the loaded model, with its materials and levels of detail. */

typedef struct {
    Mesh mesh;
    struct MissilePart *parts;
    Texture *textures;
    int part_count, texture_count;
} MissileModel;

extern const VertexLayout missile_layout;

void missile_model_upload(MissileModel *missile, const Model *model);
/* Draws either what is opaque of it or what is transparent. `shader` is of model.vert and
 * model.frag, and is in use. */
void missile_model_draw(const MissileModel *missile, const DrawContext *context,
                        const Shader *shader, mat4s transform, bool transparent);
void missile_model_free(MissileModel *missile);

/* --- crate_mesh.c: each is of side one, and centred on the origin. */

extern const VertexLayout crate_layout;

/* The brackets of a dented target, or of a whole crate if that is NULL. Returns the builder's count
 * of indices. */
int crate_add_brackets(MeshBuilder *builder, const Target *dented);
/* A flat one is only a cube with its picture on it. */
void crate_add_whole(MeshBuilder *builder, bool is_flat);
/* Its planks have snapped, and swung out over its bulging faces. Returns the count of indices
 * before its sprung planks, which show their backs. */
int crate_add_dented(MeshBuilder *builder, const Target *target);

/* --- bodies.c */

typedef struct {
    Mesh crate, flat_crate, dented[TARGET_CAPACITY];
    uint32_t dented_hashes[TARGET_CAPACITY]; /* of what each was built from */
    int bracket_indices;                     /* which come first, wherever there are any */
    int one_sided_indices[TARGET_CAPACITY];  /* from crate_add_dented */
    MissileModel missile;
} BodiesPass;

void bodies_pass_update(BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_draw_transparent(const BodiesPass *pass, const DrawContext *context);
void bodies_pass_free(BodiesPass *pass);

/* It turns +Z forward, and +Y as near upward as it can. */
mat4s facing(vec3s position, vec3s forward, vec3s upward, float scale);
mat4s body_transform(const Body *body, const Frame *frame, float size);
/* Where a missile is at the instant of the frame, for a model one unit long with +Z forward. */
mat4s missile_transform(const Missile *missile, const Frame *frame);
/* The next, which rises out of the tube after a launch. */
mat4s loaded_transform(const Frame *frame);
vec3s missile_nozzle(mat4s transform);
/* The launcher's moving parts, which are modelled in metres. */
mat4s tube_transform(const Frame *frame);
mat4s turntable_transform(const Frame *frame);
/* For a program that includes solid_vertex.glsl. */
void set_two_sided(const Shader *shader, bool two_sided);

extern const Program bodies_programs[];
