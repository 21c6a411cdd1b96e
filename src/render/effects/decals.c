/* Decals on the ground and the water: scorches, shock rings, and the shade round floating
 * crates. */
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

/* --- A shock ring, which is a band: `uv` runs across it alone. */

enum { SHOCK_COLUMNS = 72, SHOCK_ROWS = 2 };

typedef struct {
    Decal decal;
    float width;
} Shock;

static Vertex shock_vertex(const void *shape, int column, int row) {
    const Shock *shock = shape;
    const Decal *decal = &shock->decal;
    /* It has a sharp front, and trails off behind. */
    static const float behind[SHOCK_ROWS + 1] = {0, 0.06f, 1};
    vec3s place = glms_vec3_muladds(around(-(float)column / SHOCK_COLUMNS),
                                    decal->radius - behind[row] * shock->width, decal->centre);
    place.y = 0.02f;
    float offshore = -terrain_distance_inland(decal->terrain, place.x, place.z);
    return (Vertex){place, .uv = {{(float)row - 1, 0}}, .whiteness = decal->whiteness,
                    .strength = decal->strength * glm_smoothstep(0, 0.3f, offshore)};
}

static void add_shock(MeshBuilder *builder, const Fire *fire, const Frame *frame) {
    float seconds = seconds_old(fire->age, frame), age = seconds / SHOCK_SECONDS;
    if (age >= 1 || frame->reduced_motion) return;
    Shock shock = {{fire->centre, shock_radius(seconds), 1.25f * (1 - age * age), SPRAY_WHITENESS,
                    true, &frame->world->terrain},
                   (0.55f + 0.7f * age) * (frame->quality == QUALITY_LOW ? 0.4f : 1)};
    builder_add_patch(builder, &(Patch){SHOCK_COLUMNS, SHOCK_ROWS, false, shock_vertex, &shock});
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
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++)
        add_scorch(builder, event, seconds_since(event, frame), terrain);
    for (const Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++)
        if (crate->kind == BODY_CRATE)
            add_decal(builder, &(Decal){crate->pose.centre, crate->size, 0.6f, 0, true, terrain});
    builder_upload(builder, &effects->decals, &decal_layout);

    for (int i = 0; i < world->effects.fire_count; i++)
        add_shock(builder, &world->effects.fires[i], frame);
    builder_upload(builder, &effects->shocks, &decal_layout);
}
