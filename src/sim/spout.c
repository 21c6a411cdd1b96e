#include "sim/spout.h"

#include "base/random.h"
#include "sim/direction.h"
#include "sim/units.h"

/* A thin stream breaks into beads before it lands, and each makes a ring. Every few of them, the
 * hollow that they have dug collapses, and sends out a longer wave. Sizes are in metres. */
enum { TICKS_BETWEEN_BEADS = 5, TICKS_BETWEEN_WAVES = 17 };
#define BEAD_SCATTER 0.025f
#define BEAD_RADIUS 0.045f
#define WAVE_RADIUS 0.06f
#define FROTH_RADIUS 0.2f
#define FROTH_RATE 0.6f /* the share of the water that it whitens in a second */
static const Span bead_depths = {0.012f, 0.036f}, wave_depths = {0.008f, 0.016f};

float spout_fall_seconds(const Structure *spout) {
    return sqrtf(2 * spout->size / GRAVITY);
}

vec3s spout_lip(const Structure *spout) {
    vec2s back = vec2_direction(glms_vec2_sub(spout->place, spout->end));
    vec2s lip = glms_vec2_muladds(back, SPOUT_SPEED * spout_fall_seconds(spout), spout->end);
    return (vec3s){{lip.x, spout->size, lip.y}};
}

void spouts_step(const Level *level, Ripple *ripples, Ripple *swell, Foam *foam, uint64_t tick) {
    float cell = POND_SIZE / (float)ripple_grid(ripples).width;
    Random random = random_seeded(tick, STREAM_RAIN);
    for (const Structure *spout = level->structures;
         spout < level->structures + level->structure_count; spout++) {
        if (spout->kind != STRUCTURE_SPOUT) continue;
        vec2s place =
            glms_vec2_muladds(on_ground(random_in_ball(&random)), BEAD_SCATTER, spout->end);
        foam_add(foam, at_height(place, 0), FROTH_RADIUS, FROTH_RATE * TICK_SECONDS);
        if (tick % TICKS_BETWEEN_BEADS == 0)
            ripple_add_crater(ripples, (place.x + POND_SIZE / 2) / cell,
                              (place.y + POND_SIZE / 2) / cell, BEAD_RADIUS / cell,
                              random_in_span(&random, bead_depths) / cell);
        if (swell && tick % TICKS_BETWEEN_WAVES == 0)
            ripple_add_crater(swell, place.x, place.y, WAVE_RADIUS,
                              random_in_span(&random, wave_depths));
    }
}
