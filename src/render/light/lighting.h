/* The sun, the sky, fog and point lights. */
#pragma once

#include "render/programs.h"

/* Fills in all the uniforms but the camera's and the water's. */
void lighting_describe(SceneUniforms *scene, const Frame *frame);
/* Snell's law: the direction towards a light, as it is under calm water. */
vec3s lighting_refract(vec3s light);
/* The brightness, 0 to 1, of the flash of the world's `index`th recent event. Rapid fire flashes
 * at most three times a second, and reduced motion never. */
float lighting_flash(const Frame *frame, int index);

/* Of a depth charge's flash, once the water has taken the red from it. */
#define SURGE_COLOUR ((vec3s){{0.25f, 0.9f, 1}})
