/* --loop: a recording whose last frame leads into its first.
 *
 * Waves are linear and damped, so water that is stirred in the same way over and over soon moves in
 * the same way too. On a picture the rain and the script are therefore repeated, and the recording
 * starts once the water has forgotten that it was ever calm. Whatever does not repeat, such as all
 * of the range, is joined by the recorder's crossfade. */
#pragma once

#include "base/error.h"
#include "platform/loop.h"

/* All zeros is no loop. */
typedef struct {
    uint64_t first_tick, ticks; /* of all that is drawn */
} Looping;

/* Once the world is ready. */
bool looping_start(App *app, Error *error);
/* After each frame: runs on past the end for the crossfade, and then quits. */
void looping_follow(App *app);
