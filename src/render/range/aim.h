/* The aim: a dashed arc that the next shot will follow, and a marker where it will come down. */
#pragma once

#include "render/frame.h"
#include "render/gpu/builder.h"

/* Adds sprites for PROGRAM_STREAK. */
void aim_add_streaks(Builder *builder, const Frame *frame);
