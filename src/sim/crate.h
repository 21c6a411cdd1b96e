/* A round's crates. They are steered and not simulated, so that their courses can be foreseen and
 * scores compare. The swell only bobs and rocks them. */
#pragma once

#include "sim/body.h"
#include "sim/pond.h"

/* Lets one bob up in open water. False if there is no room just now. */
bool crates_add(Bodies *bodies, const Terrain *terrain, Random *random, float size, float speed);
void crates_step(Bodies *bodies, const Terrain *terrain, const Ripple *swell);
/* Shoves them away from a splash, the nearest hardest. */
void crates_push(Bodies *bodies, vec3s splash);
