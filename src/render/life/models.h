/* Every mesh of the pond's life. +X is a creature's left, +Y up and +Z ahead. Each list of parts is
 * also in the shader that paints them. */
#pragma once

#include "render/life/tessellator.h"
#include "sim/life.h"

/* --- A koi of length 1, about its pivot. Its mouth morphs open, and its fins spread. */

enum { KOI_SKIN, KOI_EYE, KOI_BARBEL, KOI_TAIL, KOI_UPRIGHT_FIN, KOI_PAIRED_FIN };

void koi_add_body(Tessellator *mesh);
void koi_add_fins(Tessellator *mesh);

/* --- A duck of length 1, about the middle of its waterline. Its wings morph open. */

enum {
    DUCK_BODY,
    DUCK_HEAD,
    DUCK_BILL,
    DUCK_EYE,
    DUCK_FOOT,
    DUCK_CURL,
    DUCK_STUB, /* a duckling's wing */
    DUCK_COVERT,
    DUCK_TERTIAL,
    DUCK_SECONDARY,
    DUCK_PRIMARY,
    DUCK_TAIL_FEATHER,
};

/* Those that the skin blends between are next to each other. */
enum {
    BONE_TAIL,
    BONE_BODY,
    BONE_LOWER_NECK,
    BONE_UPPER_NECK,
    BONE_HEAD,
    BONE_LEFT_ARM,
    BONE_LEFT_HAND,
    BONE_LEFT_FOOT,
    BONE_RIGHT_ARM,
    BONE_RIGHT_HAND,
    BONE_RIGHT_FOOT,
    BONE_COUNT,
};

/* What the bones turn about, on the left side. */
#define DUCK_NECK ((vec3s){{0, 0.3f, 0.235f}})
#define DUCK_RUMP ((vec3s){{0, 0.1f, -0.25f}})
#define DUCK_SHOULDER ((vec3s){{0.09f, 0.18f, 0.1f}})
#define DUCK_WRIST ((vec3s){{0.36f, 0.18f, 0.1f}})
#define DUCK_HEEL ((vec3s){{0.095f, -0.08f, -0.11f}})

void duck_add_body(Tessellator *mesh, DuckKind kind);
void duck_add_feathers(Tessellator *mesh, DuckKind kind);

/* --- A lily of radius 1. A flower morphs shut, and a stem hangs from 0 down to -1. */

enum { LILY_LEAF, LILY_STEM, LILY_SEPAL, LILY_PETAL, LILY_STAMEN };

void lily_add_pad(Tessellator *mesh);
void lily_add_stem(Tessellator *mesh);
void lily_add_flower(Tessellator *mesh);

/* --- A dragonfly of length 1. Its wings morph from the bottom of their stroke to the top. */

enum { DRAGONFLY_BODY, DRAGONFLY_EYE, DRAGONFLY_WING };

void dragonfly_add(Tessellator *mesh);
