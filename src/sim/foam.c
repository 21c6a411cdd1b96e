#include "sim/foam.h"

#include "sim/units.h"

#include <string.h>

#define CELL (POND_SIZE / FOAM_GRID)

/* --- Foam. It changes slowly, so a tick steps only one row in this many. */

enum { TURNS = 4 };
#define STEP_SECONDS (TURNS * TICK_SECONDS)

/* Each second it loses a share of itself, and a little more, so that the last of it goes. Thick
 * foam loses more again, as its bubbles merge. */
#define THICK_FADING 1.3f
#define FADING_SHARE 0.22f
#define FADING_COVER 0.025f
#define DIFFUSION 0.003f /* square metres a second */
/* The breeze carries it towards +X and -Z, in metres a second. */
#define DRIFT_X 0.07f
#define DRIFT_Z 0.03f
/* A wave breaks when it is steeper than this. The steeper it is the faster it whitens the water,
 * but it only ever leaves lace. */
#define BREAKING_SLOPE 0.3f
#define BREAKING_RATE 22.0f /* a second, for each 1 of slope beyond */
#define BREAKING_COVER 0.5f
/* A trail starts at this speed, in metres a second, and whitens so much for each metre. */
#define TRAIL_SPEED 0.3f
#define TRAIL_COVER 5.0f

/* --- The swash. The simulated waves die in the shallows, where a real one would climb the beach
 * to several times its height. So each is measured some metres offshore, and multiplied. */

#define SWELL_OFFSHORE 0.55f
#define SWELL_GAIN 14.0f
#define RIPPLE_OFFSHORE 0.2f
#define RIPPLE_GAIN 7.0f
/* The share of the way to its goal that the swash goes in a tick: it drains slower than it came. */
#define UPRUSH 0.22f
#define BACKWASH 0.045f
#define DRYING 0.0022f /* metres of height a second */
/* A swash that rises this fast, in metres a second, starts to leave foam. */
#define FOAMING_RISE 0.05f
#define SWASH_COVER 5.0f /* for each metre that it rises */
/* Cells this near a beach's waterline are shore, so all four round any point of it are. */
#define SHORE_REACH (1.5f * CELL)

static float cell_middle(int index) {
    return ((float)index + 0.5f) * CELL - POND_SIZE / 2;
}

static int index_at(float metres, int cells) {
    return (int)glm_clamp((metres / POND_SIZE + 0.5f) * (float)cells, 0, (float)cells - 1);
}

void foam_reset(Foam *foam, const Terrain *terrain) {
    memset(foam, 0, sizeof *foam);
    for (int row = 1; row < FOAM_GRID - 1; row++)
        for (int column = 1; column < FOAM_GRID - 1; column++) {
            vec2s place = {{cell_middle(column), cell_middle(row)}};
            float inland = terrain_distance_inland(terrain, place.x, place.y);
            foam->is_water[row][column] = inland < CELL / 2;
            if (terrain_distance_to_beach(terrain, place.x, place.y) > SHORE_REACH ||
                foam->shore_count == SHORE_CAPACITY)
                continue;
            vec2s to_sea = glms_vec2_normalize(
                (vec2s){{inland - terrain_distance_inland(terrain, place.x + CELL, place.y),
                         inland - terrain_distance_inland(terrain, place.x, place.y + CELL)}});
            foam->shore[foam->shore_count++] =
                (ShoreCell){row * FOAM_GRID + column, glms_vec2_muladds(to_sea, inland, place),
                            .to_sea = to_sea};
        }
}

void foam_add(Foam *foam, vec3s position, float radius, float cover) {
    radius = fmaxf(radius, CELL);
    int last_row = index_at(position.z + radius, FOAM_GRID);
    int last_column = index_at(position.x + radius, FOAM_GRID);
    for (int row = index_at(position.z - radius, FOAM_GRID); row <= last_row; row++)
        for (int column = index_at(position.x - radius, FOAM_GRID); column <= last_column;
             column++) {
            vec2s out = {{cell_middle(column) - position.x, cell_middle(row) - position.z}};
            float share = 1 - glms_vec2_norm2(out) / (radius * radius);
            if (share > 0 && foam->is_water[row][column])
                foam->cover[row][column] = fminf(foam->cover[row][column] + cover * share, 1);
        }
}

void foam_add_trail(Foam *foam, vec3s position, vec3s velocity, float radius) {
    float excess = glms_vec3_norm(velocity) - TRAIL_SPEED;
    if (excess > 0) foam_add(foam, position, radius, TRAIL_COVER * excess * TICK_SECONDS);
}

static float height_offshore(const RippleGrid *grid, const ShoreCell *shore, float metres) {
    vec2s place = glms_vec2_muladds(shore->to_sea, metres, shore->place);
    return grid
        ->now[index_at(place.y, grid->length) * grid->stride + index_at(place.x, grid->width)];
}

static void step_swash(Foam *foam, const RippleGrid *ripples, const RippleGrid *swell) {
    const float trace = 1e-5f; /* drains away too, so that it ends at zero */
    float ripple_metres = POND_SIZE / (float)ripples->width;
    /* Most of these reads miss the cache. With no branch between them, they wait together. */
    float waves[SHORE_CAPACITY];
    for (int i = 0; i < foam->shore_count; i++) {
        const ShoreCell *shore = &foam->shore[i];
        waves[i] = SWELL_GAIN * height_offshore(swell, shore, SWELL_OFFSHORE) +
                   RIPPLE_GAIN * ripple_metres * height_offshore(ripples, shore, RIPPLE_OFFSHORE);
    }
    for (int i = 0; i < foam->shore_count; i++) {
        ShoreCell *shore = &foam->shore[i];
        float wave = glm_max(waves[i], 0);
        float rise = wave / (1 + wave / HIGHEST_RUN_UP) - shore->run_up;
        rise *= rise > 0 ? UPRUSH : BACKWASH;
        shore->run_up = glm_max(shore->run_up + rise - trace, 0);
        shore->wet_height = glm_max(shore->wet_height - DRYING * TICK_SECONDS, shore->run_up);

        float *cover = &foam->cover[shore->cell / FOAM_GRID][shore->cell % FOAM_GRID];
        *cover = glm_min(*cover + SWASH_COVER * glm_max(rise - FOAMING_RISE * TICK_SECONDS, 0), 1);
    }
}

static void break_waves(float cover[FOAM_GRID], const RippleGrid *swell, int row) {
    const float *heights =
        swell->now + (ptrdiff_t)index_at(cell_middle(row), swell->length) * swell->stride;
    float per_metre = (float)swell->width / (2 * POND_SIZE);
    for (int column = 1; column < FOAM_GRID - 1; column++) {
        const float *here = heights + (2 * column + 1) * swell->width / (2 * FOAM_GRID);
        float west = here[-1], east = here[1], north = here[-swell->stride],
              south = here[swell->stride];
        vec2s slope = {{(east - west) * per_metre, (south - north) * per_metre}};
        if (glms_vec2_norm2(slope) <= BREAKING_SLOPE * BREAKING_SLOPE) continue;
        /* Dry cells hold 0, so the step down to one is no slope. */
        if (west == 0 || east == 0 || north == 0 || south == 0) continue;
        float share = BREAKING_RATE * STEP_SECONDS * (glms_vec2_norm(slope) - BREAKING_SLOPE);
        cover[column] += glm_min(share, 1) * glm_max(BREAKING_COVER - cover[column], 0);
    }
}

/* Diffusion, and advection by the upwind scheme. */
static void step_row(Foam *foam, const RippleGrid *swell, int row) {
    const float spread = DIFFUSION * STEP_SECONDS / (CELL * CELL);
    const float from_west = DRIFT_X * STEP_SECONDS / CELL,
                from_south = DRIFT_Z * STEP_SECONDS / CELL;
    const float kept = 1 - 4 * spread - from_west - from_south - FADING_SHARE * STEP_SECONDS;
    const float *north = foam->cover[row - 1], *south = foam->cover[row + 1];
    float *here = foam->cover[row], next[FOAM_GRID] = {0};
    for (int x = 1; x < FOAM_GRID - 1; x++)
        next[x] = kept * here[x] + spread * (here[x - 1] + here[x + 1] + north[x] + south[x]) +
                  from_west * here[x - 1] + from_south * south[x] -
                  (FADING_COVER + THICK_FADING * here[x] * here[x] * here[x]) * STEP_SECONDS;
    if (!swell->is_calm) break_waves(next, swell, row);
    for (int x = 0; x < FOAM_GRID; x++)
        here[x] = foam->is_water[row][x] ? glm_clamp_zo(next[x]) : 0;
}

void foam_step(Foam *foam, const Ripple *ripples, const Ripple *swell) {
    RippleGrid fine = ripple_grid(ripples), coarse = ripple_grid(swell);
    step_swash(foam, &fine, &coarse);
    for (int row = 1 + foam->turn; row < FOAM_GRID - 1; row += TURNS) step_row(foam, &coarse, row);
    foam->turn = (foam->turn + 1) % TURNS;
}
