/* Toys, drawn as instances, and the blob shadows under the loose bodies. */
#include "render/bodies/toys.h"
#include "render/art.h"
#include "render/bodies/bodies.h"

static const VertexLayout toy_layout = {
    sizeof(Vertex),
    sizeof(ToyInstance),
    {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_VERTEX(Vertex, uv),
     PER_VERTEX(Vertex, tint), PER_VERTEX(Vertex, painted), PER_VERTEX(Vertex, woodiness),
     PER_VERTEX(Vertex, metal), PER_INSTANCE(ToyInstance, centre), PER_INSTANCE(ToyInstance, size),
     PER_INSTANCE(ToyInstance, up), PER_INSTANCE(ToyInstance, front),
     PER_INSTANCE(ToyInstance, paint), PER_INSTANCE(ToyInstance, water),
     PER_INSTANCE(ToyInstance, seed), PER_INSTANCE(ToyInstance, density),
     PER_INSTANCE(ToyInstance, glow)}};

static const VertexLayout blob_shadow_layout = {
    .instance_size = sizeof(BlobShadow),
    .attributes = {PER_INSTANCE(BlobShadow, centre), PER_INSTANCE(BlobShadow, along),
                   PER_INSTANCE(BlobShadow, across), PER_INSTANCE(BlobShadow, softness),
                   PER_INSTANCE(BlobShadow, roundness), PER_INSTANCE(BlobShadow, darkness)}};

static const float detail_scales[QUALITY_COUNT] = {0.7f, 0.8f, 1.5f};

enum { PROGRAM_TOY, PROGRAM_BOARD, PROGRAM_LAND_SHADOW, PROGRAM_BED_SHADOW, PROGRAM_COUNT };

const Program toys_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_TOY] = {"toy.vert", "toy.frag", &toy_layout, .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_BOARD] = {"toy.vert", "toy.frag", &toy_layout, .define = "BOARD",
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_LAND_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout},
    [PROGRAM_BED_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout,
                            .variants = ALSO_SUBMERGED},
};

/* The sphere about its origin that holds a body or a prop, as a share of its size. */
#define BODY_REACH 0.9f
#define PROP_REACH 1.4f
/* Its size in pixels, above which a body takes each finer mesh. */
#define MEDIUM_PIXELS 20.0f
#define FINE_PIXELS 64.0f
#define FINEST_PIXELS 210.0f
/* It is built in metres, and is as finely divided as a toy this large. */
#define LAUNCHER_SIZE 0.3f

/* --- Each body at the instant of the frame. */

static vec3s paint_of(const Body *body, const World *world) {
    enum { CHOICES = 4 };
    /* clang-format off */
    static const vec3s paints[LOOSE_KIND_COUNT][CHOICES] = {
        [BODY_BOX] = {{{0.02f, 0.18f, 0.66f}}, {{0.02f, 0.4f, 0.2f}}, {{1, 0.3f, 0.01f}}, {{0.02f, 0.32f, 0.56f}}},
        [BODY_BALL] = {{{0.02f, 0.16f, 0.7f}}, {{0.01f, 0.42f, 0.4f}}, {{0.02f, 0.16f, 0.7f}}, {{0.04f, 0.42f, 0.06f}}},
        [BODY_PLANK] = {{{0.5f, 0.29f, 0.12f}}, {{0.4f, 0.22f, 0.09f}}, {{0.56f, 0.36f, 0.17f}}, {{0.44f, 0.27f, 0.13f}}},
        [BODY_BARREL] = {{{0.4f, 0.18f, 0.06f}}, {{0.48f, 0.26f, 0.09f}}, {{0.32f, 0.13f, 0.045f}}, {{0.44f, 0.21f, 0.08f}}},
        [BODY_DUCK] = {{{1.5f, 0.66f, 0.012f}}, {{1.5f, 0.72f, 0.02f}}, {{1.5f, 0.62f, 0.01f}}, {{1.5f, 0.69f, 0.025f}}},
        [BODY_BOAT] = {{{0.015f, 0.1f, 0.45f}}, {{0.01f, 0.22f, 0.12f}}, {{0.01f, 0.24f, 0.42f}}, {{0.015f, 0.04f, 0.2f}}},
    };
    /* clang-format on */
    static const vec3s cobalt = {{0.01f, 0.05f, 0.42f}}, danger = {{0.72f, 0.022f, 0.012f}};
    if (body->kind == BODY_VASE) return cobalt;
    if (body->is_explosive) return danger;
    if (body->goal != GOAL_NONE && body->kind != BODY_DUCK) return goal_colours[body->goal];
    /* In a puzzle orange is for what must be toppled, and the odd choices are never that. */
    return paints[body->kind][body->id % CHOICES | world_has_puzzle(world)];
}

static int kind_of(const Body *body) {
    if (body->ticks_left != 0) return TOY_BOARD;
    if (body->kind == BODY_BARREL && body->is_explosive) return TOY_KEG;
    if (body->kind == BODY_BOX && body->is_fixed) return TOY_PIER;
    if (body->kind == BODY_BOAT && (body->has_sail || body->can_flood)) return TOY_DINGHY;
    return (int)body->kind;
}

static float swell_at(const Frame *frame, float x, float z) {
    RippleSample sample = ripple_sample(frame->world->swell, x, z);
    return sample.height - frame_lag(frame) * sample.rise;
}

vec3s on_surface(const Frame *frame, vec2s place) {
    float land = terrain_height(&frame->world->terrain, place.x, place.y);
    return (vec3s){{place.x, fmaxf(swell_at(frame, place.x, place.y), land), place.y}};
}

vec3s water_round(const Frame *frame, vec3s centre, float size) {
    float step = 0.3f * size;
    float east = swell_at(frame, centre.x + step, centre.z),
          west = swell_at(frame, centre.x - step, centre.z),
          south = swell_at(frame, centre.x, centre.z + step),
          north = swell_at(frame, centre.x, centre.z - step);
    return (vec3s){{(east + west + south + north) / 4, (east - west) / (2 * step),
                    (south - north) / (2 * step)}};
}

ToyInstance *toys_add(ToysPass *pass, int kind, mat4s transform, vec3s paint) {
    const float far_below = -10;
    if (pass->count < TOY_CAPACITY) pass->count++;
    ToyInstance *toy = &pass->toys[pass->count - 1];
    *toy = (ToyInstance){.centre = glms_vec3(transform.col[3]),
                         .size = glms_vec4_norm(transform.col[2]),
                         .up = glms_vec3_normalize(glms_vec3(transform.col[1])),
                         .front = glms_vec3_normalize(glms_vec3(transform.col[2])),
                         .paint = paint,
                         .water = {{far_below, 0, 0}},
                         .kind = kind};
    return toy;
}

static void add_body(ToysPass *pass, const Body *body, const Frame *frame, bool is_held) {
    float size = body->size;
    if (body->ticks_left > 0)
        size *= glm_smoothstep(0, VANISHING_TICKS, (float)body->ticks_left - frame->alpha);
    /* A keg swells and glows as its fuse burns down. */
    float burnt = body->is_explosive && body->fuse > 0
                      ? 1 - ((float)body->fuse - frame->alpha) / FUSE_TICKS
                      : 0;
    size *= 1 + 0.16f * burnt * burnt;
    ToyInstance *toy = toys_add(pass, kind_of(body), body_transform(body, frame, size),
                                paint_of(body, frame->world));
    toy->water = water_round(frame, toy->centre, body->size);
    toy->seed = (float)(body->id * 40503 % 65536) / 65536;
    /* What is denser than water is drawn as stone or iron, unless its look has a meaning. */
    bool keeps_look = toy->kind >= BODY_VASE && toy->kind != TOY_BOARD;
    toy->density = keeps_look || body->goal != GOAL_NONE ? fminf(body->density, 1) : body->density;
    toy->glow = (vec2s){{is_held, frame->reduced_motion ? 0 : 0.7f * burnt}};
    toy->shape = body->kind;
}

/* A dinghy's sail, and the water that it has shipped, until it goes under. */
static void add_fittings(ToysPass *pass, const Body *boat, ToyInstance hull) {
    if (boat->has_sail) {
        hull.kind = TOY_SAIL;
        pass->toys[pass->count++] = hull;
    }
    if (boat->flooding > 0 && hull.centre.y + 0.1f * hull.size > hull.water.x) {
        hull.kind = TOY_BILGE;
        hull.centre =
            glms_vec3_muladds(hull.up, BILGE_DEPTH * boat->flooding * hull.size, hull.centre);
        pass->toys[pass->count++] = hull;
    }
}

/* --- Blob shadows: a soft rounded rectangle round the body's outline, as the light casts it. */

static vec3s on_slope(const Terrain *terrain, vec3s centre, vec2s offset) {
    float rise = terrain_height(terrain, centre.x + offset.x, centre.z + offset.y) -
                 terrain_height(terrain, centre.x - offset.x, centre.z - offset.y);
    return (vec3s){{offset.x, rise / 2, offset.y}};
}

/* `fall` is how far the shadow moves for each metre of height. */
static BlobShadow shadow_of(const ToyInstance *toy, const Terrain *terrain, vec2s fall,
                            float darkness) {
    const Shape *shape = shape_of(toy->shape);
    bool is_round = toy->shape != BODY_BOX && toy->shape != BODY_PLANK;
    const vec3s axes[] = {glms_vec3_cross(toy->up, toy->front), toy->up, toy->front};
    vec2s cast[3], along = {0};
    for (int i = 0; i < 3; i++) {
        cast[i] = glms_vec2_scale(glms_vec2_muladds(fall, axes[i].y, on_ground(axes[i])),
                                  toy->size * shape->half.raw[i]);
        if (glms_vec2_norm2(cast[i]) > glms_vec2_norm2(along)) along = cast[i];
    }
    along = glms_vec2_normalize(along);
    vec2s sides[] = {along, {{along.y, -along.x}}};
    vec3s middle = glms_vec3_muladds(toy->up, toy->size * shape->middle.y, toy->centre);
    float height = fmaxf(middle.y - terrain_height(terrain, middle.x, middle.z), 0);
    float blur = 0.1f * toy->size + 0.09f * height;
    BlobShadow shadow = {.centre = {{middle.x + fall.x * height, 0, middle.z + fall.y * height}},
                         .roundness = is_round,
                         .darkness = darkness / (1 + 0.25f * height * height)};
    shadow.centre.y = terrain_height(terrain, shadow.centre.x, shadow.centre.z);
    for (int k = 0; k < 2; k++) {
        vec3s parts;
        for (int i = 0; i < 3; i++) parts.raw[i] = fabsf(glms_vec2_dot(cast[i], sides[k]));
        float half = is_round ? glms_vec3_norm(parts) : glms_vec3_hadd(parts);
        shadow.softness.raw[k] = fminf(2 * blur / (half + blur), 1);
        *(k ? &shadow.across : &shadow.along) =
            on_slope(terrain, shadow.centre, glms_vec2_scale(sides[k], half + blur));
    }
    return shadow;
}

/* A soft ellipse on the bed, under something in or on the water. Its sizes are halves. */
static BlobShadow creature_shadow(const DrawContext *context, vec3s centre, vec2s heading,
                                  float length, float width) {
    const Terrain *terrain = &context->world->terrain;
    vec3s sun = context->scene.sun_in_water;
    float height = centre.y - terrain_height(terrain, centre.x, centre.z), blur = 0.06f * height;
    centre = glms_vec3_muladds(sun, -height / sun.y, centre);
    centre.y = terrain_height(terrain, centre.x, centre.z);
    vec2s left = {{heading.y, -heading.x}};
    return (BlobShadow){centre,
                        on_slope(terrain, centre, glms_vec2_scale(heading, length + blur)),
                        on_slope(terrain, centre, glms_vec2_scale(left, width + blur)),
                        .softness = {{0.35f, 0.35f}},
                        .roundness = 1,
                        .darkness = 0.72f - 0.35f * context->scene.overcast};
}

/* Returns how many. A bed of lilies has one between them all. */
static int add_creature_shadows(BlobShadow *shadows, const DrawContext *context) {
    const Life *life = &context->world->life;
    float alpha = context->frame->alpha;
    int count = 0;
    for (const Koi *koi = life->koi; koi < life->koi + life->koi_count; koi++) {
        vec3s centre = glms_vec3_lerp(koi->pose_before.position, koi->pose.position, alpha);
        shadows[count++] = creature_shadow(
            context, glms_vec3_muladds(koi->pose.forward, -0.1f * koi->length, centre),
            koi->heading, 0.5f * koi->length, 0.13f * koi->length);
    }
    for (const Duck *duck = life->ducks; duck < life->ducks + life->duck_count; duck++)
        shadows[count++] = creature_shadow(
            context, glms_vec3_lerp(duck->pose_before.position, duck->pose.position, alpha),
            duck->pose.heading, 0.55f * duck->length, 0.3f * duck->length);
    for (const LilyBed *bed = life->beds; bed < life->beds + life->bed_count; bed++)
        shadows[count++] = creature_shadow(context, (vec3s){{bed->place.x, 0, bed->place.y}},
                                           (vec2s){{1, 0}}, bed->radius, bed->radius);
    return count;
}

static void update_shadows(ToysPass *pass, const DrawContext *context) {
    const Terrain *terrain = &context->world->terrain;
    vec3s sun = context->scene.sun_direction;
    /* With no sun it is the sky's shadow, which lies straight below. That is also all that is
     * wanted where a depth map has the sun's. */
    bool has_depth_map = context->quality != QUALITY_LOW;
    float sunshine =
        has_depth_map ? 0 : (1 - context->scene.overcast) * glm_smoothstep(0, 0.3f, sun.y);
    vec2s fall = glms_vec2_scale(on_ground(sun), -sunshine / fmaxf(sun.y, 0.6f));
    for (int on_bed = 0; on_bed < 2; on_bed++) {
        int count = on_bed && !has_depth_map ? add_creature_shadows(pass->shadows, context) : 0;
        for (const ToyInstance *toy = pass->toys; toy < pass->toys + pass->count; toy++) {
            float ground = terrain_height(terrain, toy->centre.x, toy->centre.z);
            if (on_bed ? ground > 0.3f * toy->size : ground < -0.3f * toy->size) continue;
            if (has_depth_map && toy->centre.y - ground > toy->size) continue;
            /* Water bends the sun's light towards the vertical. */
            pass->shadows[count++] =
                shadow_of(toy, terrain, glms_vec2_scale(fall, ground < 0 ? 0.6f : 1),
                          0.42f + 0.3f * sunshine);
        }
        mesh_upload_quads(on_bed ? &pass->bed_shadows : &pass->land_shadows, &blob_shadow_layout,
                          pass->shadows, count);
    }
}

void toys_pass_update(ToysPass *pass, const DrawContext *context) {
    const Bodies *bodies = &context->world->bodies;
    const Body *held = world_held_body(context->world);
    pass->count = 0;
    const Frame *frame = context->frame;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body)) add_body(pass, body, frame, body == held);
    update_shadows(pass, context);
    const ToyInstance *toy = pass->toys;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body) && toy++->kind == TOY_DINGHY) add_fittings(pass, body, toy[-1]);
    toys_add(pass, TOY_TUBE, tube_transform(frame), GLMS_VEC3_ZERO);
    toys_add(pass, TOY_TURNTABLE, turntable_transform(frame), GLMS_VEC3_ZERO);
    toys_add(pass, TOY_PAD, glms_translate_make(frame->world->terrain.level.launcher),
             GLMS_VEC3_ZERO);
    badges_add(pass, frame);
    props_add(pass, frame);
}

/* --- Drawing. */

/* DETAIL_COUNT if it cannot be seen. */
static Detail detail_of(const ToyInstance *toy, const DrawContext *context, bool under_water) {
    bool is_launcher = toy->kind >= TOY_PAD && toy->kind <= TOY_TUBE;
    float reach = (toy->kind < TOY_SAIL || is_launcher ? BODY_REACH : PROP_REACH) * toy->size;
    float above = toy->centre.y - toy->water.x;
    if (under_water ? above > reach : above < -reach) return DETAIL_COUNT;
    /* From above, low quality shows what has sunk, but no keels. */
    if (under_water && context->quality == QUALITY_LOW && !context->from_below &&
        above > -0.15f * reach)
        return DETAIL_COUNT;
    if (context->variant == VARIANT_SHADOW && toy->kind >= TOY_CONFETTO) return DETAIL_COUNT;
    if (context->is_reflection && toy->kind >= TOY_PAD) return DETAIL_COUNT;
    float margin = under_water ? reach + fabsf(above) : reach; /* refraction lifts it */
    for (int side = 0; side < 4; side++)
        if (glms_vec4_dot(context->frustum[side], glms_vec4(toy->centre, 1)) < -margin)
            return DETAIL_COUNT;
    float range = glms_vec3_distance(toy->centre, context->scene.eye);
    float pixels = (is_launcher ? LAUNCHER_SIZE : toy->size) /
                   (range * context->scene.pixel_angle) * detail_scales[context->quality];
    if (under_water && above > -0.3f * reach) pixels /= 2; /* only a keel shows */
    if (context->variant == VARIANT_SHADOW) return DETAIL_MEDIUM;
    return pixels > FINEST_PIXELS   ? DETAIL_FINEST
           : pixels > FINE_PIXELS   ? DETAIL_FINE
           : pixels > MEDIUM_PIXELS ? DETAIL_MEDIUM
                                    : DETAIL_COARSE;
}

static void draw_toys(ToysPass *pass, const DrawContext *context, bool under_water) {
    Detail *details = pass->details;
    bool is_seen[TOY_COUNT][DETAIL_COUNT + 1] = {0};
    for (int i = 0; i < pass->count; i++) {
        details[i] = detail_of(&pass->toys[i], context, under_water);
        is_seen[pass->toys[i].kind][details[i]] = true;
    }
    texture_bind(&context->art->textures[ART_TARGET], UNIT_MODEL);
    for (int kind = TOY_COUNT - 1; kind >= 0; kind--) /* the launcher from the top down */
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            if (!is_seen[kind][detail]) continue;
            int count = 0;
            for (int i = 0; i < pass->count; i++)
                if (pass->toys[i].kind == kind && details[i] == detail)
                    pass->batch[count++] = pass->toys[i];
            Mesh *mesh = &pass->meshes[kind][detail];
            if (!mesh->array) {
                toy_add(context->builder, kind, detail);
                builder_weld_poles(context->builder);
                builder_upload(context->builder, mesh, &toy_layout);
            }
            mesh_upload_instances(mesh, &toy_layout, pass->batch, count);
            programs_use(context->programs,
                         &toys_programs[kind == TOY_BOARD ? PROGRAM_BOARD : PROGRAM_TOY]);
            mesh_draw(mesh);
        }
}

void toys_pass_draw(ToysPass *pass, const DrawContext *context) {
    draw_toys(pass, context, context->variant == VARIANT_SUBMERGED);
}

void toys_pass_draw_shadows(const ToysPass *pass, const DrawContext *context) {
    bool on_bed = context->variant == VARIANT_SUBMERGED;
    const Mesh *shadows = on_bed ? &pass->bed_shadows : &pass->land_shadows;
    if (shadows->instance_count == 0 || context->is_reflection) return;
    programs_use(context->programs,
                 &toys_programs[on_bed ? PROGRAM_BED_SHADOW : PROGRAM_LAND_SHADOW]);
    mesh_draw(shadows);
}

void toys_pass_free(ToysPass *pass) {
    for (int kind = 0; kind < TOY_COUNT; kind++)
        for (int detail = 0; detail < DETAIL_COUNT; detail++)
            mesh_free(&pass->meshes[kind][detail]);
    mesh_free(&pass->land_shadows);
    mesh_free(&pass->bed_shadows);
}
