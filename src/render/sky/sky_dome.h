/* The dome with its clouds, and the mountains on the skyline. */
#pragma once

#include "render/draw_context.h"

typedef struct {
    Mesh dome, skyline;
    Texture panorama;
    Ground ground; /* whose panorama that is */
} SkyPass;

bool sky_pass_build(SkyPass *sky, const DrawContext *context, Error *error);
void sky_pass_draw_dome(const SkyPass *sky, const DrawContext *context);
void sky_pass_draw_skyline(const SkyPass *sky, const DrawContext *context);
void sky_pass_free(SkyPass *sky);

extern const Program sky_dome_programs[];
