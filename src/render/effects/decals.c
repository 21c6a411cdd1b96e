/* Decals on the ground and the water: scorches, shock rings, and the shade round crates. */
#include "render/effects/effects_private.h"

enum { DECAL_SQUARES = 6 };

#define SCORCH_SECONDS 40.0f
#define SOOT_WHITENESS 0.015f
#define SPRAY_WHITENESS 0.85f

const VertexLayout decal_layout = {
    sizeof(Vertex), .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, uv),
                                   PER_VERTEX(Vertex, whiteness), PER_VERTEX(Vertex, strength)}};

typedef struct {
    vec3s centre;
    float radius, strength;
    float whiteness;
    bool on_water;
    const Terrain *terrain;
} Decal;

/* It is draped over the land, or floats, and stops at the shoreline. */
static Vertex decal_vertex(const void *shape, int column, int row) {
    const Decal *decal = shape;
    float u = (float)column / DECAL_SQUARES, v = (float)row / DECAL_SQUARES;
    float x = decal->centre.x + decal->radius * (2 * u - 1),
          z = decal->centre.z + decal->radius * (1 - 2 * v);
    float land = terrain_height(decal->terrain, x, z);
    float strength = (land < 0) == decal->on_water ? decal->strength : 0;
    return (Vertex){.position = {{x, fmaxf(land, 0) + 0.02f, z}},
                    .uv = {{2 * u - 1, 2 * v - 1}},
                    .whiteness = decal->whiteness,
                    .strength = strength};
}

static void add_decal(MeshBuilder *builder, const Decal *decal) {
    if (decal->strength > 0)
        builder_add_patch(builder,
                          &(Patch){DECAL_SQUARES, DECAL_SQUARES, false, decal_vertex, decal});
}

static void add_scorch(MeshBuilder *builder, const Event *event, float seconds,
                       const Terrain *terrain) {
    if (event->type == EVENT_GROUND)
        add_decal(builder,
                  &(Decal){event->position, 0.7f, 1 - glm_smoothstep(0, SCORCH_SECONDS, seconds),
                           SOOT_WHITENESS, false, terrain});
}

/* A depth charge's shock whitens the water over it. */
static void add_surge(MeshBuilder *builder, const Event *event, const Frame *frame) {
    float age = seconds_since(event, frame) / 0.6f;
    if (event->type == EVENT_SURGE && age < 1 && !frame->reduced_motion)
        add_decal(builder, &(Decal){event->position, 1.1f + 1.2f * sqrtf(age), 0.7f * (1 - age),
                                    0.6f * SPRAY_WHITENESS, true, &frame->world->terrain});
}

/* --- A shock ring, which is a band: `uv` runs across it alone. */

enum { SHOCK_COLUMNS = 72, SHOCK_ROWS = 2 };

typedef struct {
    const Fire *fire;
    const Frame *frame;
} Shock;

bool shock_is_seen(const Fire *fire, const Frame *frame) {
    return seconds_old(fire->age, frame) < SHOCK_SECONDS && !frame->reduced_motion;
}

ShockPoint shock_point(const Fire *fire, const Frame *frame, float turns) {
    float seconds = seconds_old(fire->age, frame), age = seconds / SHOCK_SECONDS;
    vec3s outward = around(turns);
    float unevenness = noise(2.6f * outward.x + fire->centre.x, 2.6f * outward.z + fire->centre.y);
    vec3s place =
        glms_vec3_muladds(outward, shock_radius(seconds) * (1 + 0.07f * unevenness), fire->centre);
    place.y = 0.02f;
    float offshore = -terrain_distance_inland(&frame->world->terrain, place.x, place.z);
    float strength = (1 - age * age) * glm_clamp_zo(0.75f + 0.7f * unevenness);
    return (ShockPoint){place, outward, strength * glm_smoothstep(0, 0.4f, offshore)};
}

static Vertex shock_vertex(const void *shape, int column, int row) {
    /* It has a sharp front, and trails off behind by this many metres. */
    static const float behind[SHOCK_ROWS + 1] = {0, 0.05f, 0.8f};
    const Shock *shock = shape;
    ShockPoint point = shock_point(shock->fire, shock->frame, -(float)column / SHOCK_COLUMNS);
    float width = shock->frame->quality == QUALITY_LOW ? 0.5f : 1;
    return (Vertex){glms_vec3_muladds(point.outward, -behind[row] * width, point.place),
                    .uv = {{(float)row - 1, 0}}, .whiteness = SPRAY_WHITENESS,
                    .strength = point.strength};
}

static void add_shock(MeshBuilder *builder, const Fire *fire, const Frame *frame) {
    if (shock_is_seen(fire, frame))
        builder_add_patch(builder, &(Patch){SHOCK_COLUMNS, SHOCK_ROWS, false, shock_vertex,
                                            &(Shock){fire, frame}});
}

void decals_update(EffectsPass *effects, const DrawContext *context) {
    MeshBuilder *builder = context->builder;
    const Frame *frame = context->frame;
    const World *world = frame->world;
    const Terrain *terrain = &world->terrain;
    const Bodies *bodies = &world->bodies;
    for (const Target *target = bodies->targets;
         target < bodies->targets + terrain->level.target_count; target++)
        add_decal(builder, &(Decal){target->foot, 1.55f,
                                    glm_lerp(1, 1.35f, target->standing) * sqrtf(target->damage),
                                    SOOT_WHITENESS, false, terrain});
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++) {
        add_scorch(builder, event, seconds_since(event, frame), terrain);
        add_surge(builder, event, frame);
    }
    for (const Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++)
        if (crate->kind == BODY_CRATE)
            add_decal(builder, &(Decal){crate->pose.centre, crate->size, 0.6f, 0, true, terrain});
    builder_upload(builder, &effects->decals, &decal_layout);

    for (int i = 0; i < world->effects.fire_count; i++)
        add_shock(builder, &world->effects.fires[i], frame);
    builder_upload(builder, &effects->shocks, &decal_layout);
}
