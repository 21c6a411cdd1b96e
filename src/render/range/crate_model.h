/* The mesh of a wooden crate, for PROGRAM_TARGET. */
#pragma once

#include "render/gpu/builder.h"
#include "sim/target.h"

/* The target as it stands in the world. Once it is hit, its planks ride on its bulging faces. */
void crate_model_add_target(Builder *builder, const Target *target);
/* A whole one, of side one, centred on the origin. */
void crate_model_add_unit(Builder *builder);
