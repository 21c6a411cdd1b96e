#include "sim/pond.h"

#include "sim/command.h"
#include "sim/weather.h"

WaterUv water_uv_under(vec3s position) {
    return (WaterUv){position.x / POND_SIZE + 0.5f, position.z / POND_SIZE + 0.5f};
}

vec3s water_uv_to_world(WaterUv uv) {
    return (vec3s){{(uv.u - 0.5f) * POND_SIZE, 0, (uv.v - 0.5f) * POND_SIZE}};
}

vec2s water_uv_to_cells(WaterUv uv, const Water *grid) {
    return (vec2s){{uv.u * (float)grid->desc.width - 0.5f, uv.v * (float)grid->desc.height - 0.5f}};
}

float pond_cell_metres(const Water *grid) {
    return POND_SIZE / (float)grid->desc.width;
}

float pond_height(const Water *grid, vec3s position) {
    vec2s cell = water_uv_to_cells(water_uv_under(position), grid);
    return water_height_at(grid, cell.x, cell.y) * pond_cell_metres(grid);
}

bool pond_is_wet(const void *terrain, float u, float v) {
    vec3s position = water_uv_to_world((WaterUv){u, v});
    return terrain_is_water(terrain, position.x, position.z);
}

typedef struct {
    float size;     /* of the particle, in metres */
    float radius;   /* of its crater, in cells */
    float strength; /* in cell widths */
} Impact;

/* The smallest and the largest of each kind that lands; the rest lie in between. */
static const Impact impacts[PARTICLE_KIND_COUNT][2] = {
    [PARTICLE_RAIN] = {{RAINDROP_SMALLEST, 1.3f, 2.2f}, {RAINDROP_LARGEST, 2.2f, 4.2f}},
    [PARTICLE_SPRAY] = {{0.002f, 1.0f, 0.1f}, {0.022f, 1.8f, 0.9f}},
    [PARTICLE_DEBRIS] = {{0.015f, 1.4f, 1.3f}, {0.1f, 3.0f, 4.5f}},
};
#define HEAVIEST_STRENGTH 4.5f

/* A missile's crater in each grid. These are in metres, so a splash is as big on any grid. */
typedef struct {
    float radius, depth;
} Crater;

static const Crater splash_ripple = {0.09f, 0.2f}, splash_swell = {0.27f, 0.46f};

#define LAP_RADIUS 2.2f
#define LAP_STRENGTH 0.7f
/* A wake is a row of touches this many cells apart, each with this share of a touch's strength. */
#define WAKE_SPACING 1.5f
#define WAKE_SHARE 0.25f

void pond_add_drop(Water *water, WaterUv uv, float radius, float strength) {
    vec2s cell = water_uv_to_cells(uv, water);
    water_add_crater(water, cell.x, cell.y, radius, strength);
}

void pond_add_blob(Water *water, WaterUv uv, float radius, float strength) {
    vec2s cell = water_uv_to_cells(uv, water);
    water_add_blob(water, cell.x, cell.y, radius, strength);
}

void pond_add_wake(Water *water, WaterUv from, WaterUv to) {
    vec2s start = water_uv_to_cells(from, water), end = water_uv_to_cells(to, water);
    float spacings = glms_vec2_distance(start, end) / WAKE_SPACING;
    int touches = (int)ceilf(spacings);
    for (int i = 0; i < touches; i++) {
        vec2s cell = glms_vec2_lerp(start, end, ((float)i + 0.5f) / (float)touches);
        water_add_crater(water, cell.x, cell.y, TOUCH_RADIUS,
                         TOUCH_STRENGTH * WAKE_SHARE * spacings / (float)touches);
    }
}

float pond_add_particle(Water *ripples, WaterUv uv, ParticleKind kind, float size) {
    const Impact *least = &impacts[kind][0], *most = &impacts[kind][1];
    float heft = glm_clamp_zo(glm_percent(least->size, most->size, size));
    float strength = glm_lerp(least->strength, most->strength, heft);
    pond_add_drop(ripples, uv, glm_lerp(least->radius, most->radius, heft), strength);
    return fminf(strength / HEAVIEST_STRENGTH, 1);
}

static void dig(Water *grid, vec3s position, Crater crater, float force) {
    float cell = pond_cell_metres(grid);
    pond_add_drop(grid, water_uv_under(position), crater.radius / cell,
                  force * crater.depth / cell);
}

void pond_add_splash(Water *ripples, Water *swell, vec3s position, float force) {
    dig(ripples, position, splash_ripple, force);
    dig(swell, position, splash_swell, force);
}

void pond_add_lap(Water *ripples, vec3s position) {
    pond_add_drop(ripples, water_uv_under(position), LAP_RADIUS, LAP_STRENGTH);
}
