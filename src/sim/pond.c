#include "sim/pond.h"

#include "base/hash.h"
#include "sim/command.h"
#include "sim/weather.h"

/* The swell dies away in water shallower than this. */
#define BEACH_DEPTH 0.11f
/* With no beach to die on, waves would ring between walls for minutes. Rough stone takes this share
 * of them in a step. */
#define WALLED_DAMPING 0.005f

WaterUv water_uv_under(vec3s position) {
    return (WaterUv){position.x / POND_SIZE + 0.5f, position.z / POND_SIZE + 0.5f};
}

vec3s water_uv_to_world(WaterUv uv) {
    return (vec3s){{(uv.u - 0.5f) * POND_SIZE, 0, (uv.v - 0.5f) * POND_SIZE}};
}

vec2s water_uv_to_cells(WaterUv uv, const Ripple *ripples) {
    RippleGrid grid = ripple_grid(ripples);
    return (vec2s){{uv.u * (float)grid.width, uv.v * (float)grid.length}};
}

RippleDesc water_desc_for(const Cpu *cpu) {
    return (RippleDesc){.threads = {cpu->parallel.run, cpu->parallel.pool, cpu->parallel.threads},
                        .instructions = (RippleInstructions)(RIPPLE_BASELINE + cpu->instructions)};
}

/* Boulders stand sheer in the water, and so reflect what the beaches let die. */
static float depth_at(const void *terrain, float x, float z) {
    return terrain_is_water(terrain, x, z) ? -terrain_height(terrain, x, z) : 0;
}

static float depth_at_cell(const void *shape, float x, float z) {
    const PondShape *pond = shape;
    vec3s place = water_uv_to_world((WaterUv){x / (float)pond->side, z / (float)pond->side});
    return terrain_is_water(pond->terrain, place.x, place.z);
}

/* The shore closes the pond all round, so it needs no absorbing edge. */
RippleDesc pond_ripples_desc(const PondShape *shape, const Cpu *cpu) {
    RippleDesc desc = water_desc_for(cpu);
    desc.width = desc.length = shape->side;
    desc.edge = RIPPLE_REFLECT;
    desc.depth_at = depth_at_cell;
    desc.bed = shape;
    desc.bed_version = shape->terrain->id;
    return desc;
}

RippleDesc pond_swell_desc(const Terrain *terrain, const Cpu *cpu) {
    RippleDesc desc = pond_ripples_desc(&(PondShape){terrain, SWELL_GRID}, cpu);
    desc.model = RIPPLE_GRAVITY;
    desc.cell_size = POND_SIZE / SWELL_GRID;
    desc.origin_x = desc.origin_z = -POND_SIZE / 2;
    desc.depth_at = depth_at;
    desc.bed = terrain;
    desc.beach_depth = BEACH_DEPTH;
    desc.viscosity = 1;
    desc.damping = terrain->has_beach ? 0 : WALLED_DAMPING;
    return desc;
}

typedef struct {
    const Cpu *cpu;
    uint32_t hash;
} Hasher;

static void hash_piece(void *context, const void *bytes, size_t size) {
    Hasher *hasher = context;
    hasher->hash = hash_bulk(hasher->hash, bytes, size, hasher->cpu);
}

uint32_t water_hash(const Ripple *water, const Cpu *cpu, uint32_t hash) {
    Hasher hasher = {cpu, hash};
    ripple_visit_state(water, hash_piece, &hasher);
    return hasher.hash;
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
    [PARTICLE_BLOB] = {{0.005f, 1.1f, 0.35f}, {0.08f, 3.2f, 4.5f}},
    [PARTICLE_BUBBLE] = {{0.003f, 1.0f, 0.06f}, {0.03f, 1.6f, 0.9f}},
    [PARTICLE_DEBRIS] = {{0.015f, 1.4f, 1.3f}, {0.1f, 3.0f, 4.5f}},
};
#define HEAVIEST_STRENGTH 4.5f
/* A splash throws hundreds of drops and bubbles, whose rings would crinkle the whole pond. So only
 * the largest leave any, and those are broader and gentler. */
#define SMALLEST_RINGING_DROP 0.0165f
#define THROWN_RING_WIDTH 1.6f
#define THROWN_RING_STRENGTH 0.24f

/* A missile's crater in each grid. These are in metres, so a splash is as big on any grid. */
typedef struct {
    float radius, depth;
} Crater;

static const Crater splash_ripple = {0.17f, 0.13f}, splash_swell = {0.22f, 0.4f};
/* A depth charge's is wider, so its waves are longer and faster, and carry farther. */
static const Crater surge_swell = {0.48f, 0.55f};

#define LAP_RADIUS 2.2f
#define LAP_STRENGTH 0.7f
/* A wake is a row of touches this many cells apart, each with this share of a touch's strength. */
#define WAKE_SPACING 1.5f
#define WAKE_SHARE 0.25f

void pond_add_drop(Ripple *water, WaterUv uv, float radius, float strength) {
    vec2s cell = water_uv_to_cells(uv, water);
    ripple_add_crater(water, cell.x, cell.y, radius, strength);
}

void pond_add_blob(Ripple *water, WaterUv uv, float radius, float strength) {
    vec2s cell = water_uv_to_cells(uv, water);
    ripple_add_blob(water, cell.x, cell.y, radius, strength);
}

void pond_add_wake(Ripple *water, WaterUv from, WaterUv to) {
    vec2s start = water_uv_to_cells(from, water), end = water_uv_to_cells(to, water);
    float spacings = glms_vec2_distance(start, end) / WAKE_SPACING;
    int touches = (int)ceilf(spacings);
    for (int i = 0; i < touches; i++) {
        vec2s cell = glms_vec2_lerp(start, end, ((float)i + 0.5f) / (float)touches);
        ripple_add_crater(water, cell.x, cell.y, TOUCH_RADIUS,
                          TOUCH_STRENGTH * WAKE_SHARE * spacings / (float)touches);
    }
}

float pond_add_particle(Ripple *ripples, WaterUv uv, ParticleKind kind, float size) {
    const Impact *least = &impacts[kind][0], *most = &impacts[kind][1];
    float heft = glm_clamp_zo(glm_percent(least->size, most->size, size));
    float strength = glm_lerp(least->strength, most->strength, heft);
    float radius = glm_lerp(least->radius, most->radius, heft);
    if (kind == PARTICLE_RAIN || kind == PARTICLE_DEBRIS)
        pond_add_drop(ripples, uv, radius, strength);
    else if (size >= SMALLEST_RINGING_DROP)
        pond_add_drop(ripples, uv, THROWN_RING_WIDTH * radius, THROWN_RING_STRENGTH * strength);
    return fminf(strength / HEAVIEST_STRENGTH, 1);
}

void pond_add_plunge(Ripple *ripples, vec3s position, float force) {
    float cell = POND_SIZE / (float)ripple_grid(ripples).width;
    pond_add_drop(ripples, water_uv_under(position), splash_ripple.radius / cell,
                  force * splash_ripple.depth / cell);
}

/* No crater is deeper than the bed, and one on top of another does not dig as far again. */
static void dig(Ripple *swell, const Terrain *terrain, vec3s position, Crater crater, float force) {
    float depth = -terrain_height(terrain, position.x, position.z);
    float room = depth + fminf(swell_height(swell, position), 0);
    ripple_add_crater(swell, position.x, position.z, crater.radius,
                      glm_clamp(force * crater.depth, 0, fmaxf(room, 0)));
}

void pond_add_splash(Ripple *ripples, Ripple *swell, const Terrain *terrain, vec3s position,
                     float force) {
    pond_add_plunge(ripples, position, force);
    dig(swell, terrain, position, splash_swell, force);
}

void pond_add_surge(Ripple *ripples, Ripple *swell, const Terrain *terrain, vec3s position) {
    pond_add_plunge(ripples, position, 1);
    dig(swell, terrain, position, surge_swell, 1);
}

void pond_add_lap(Ripple *ripples, vec3s position, float force) {
    pond_add_drop(ripples, water_uv_under(position), LAP_RADIUS, force * LAP_STRENGTH);
}
