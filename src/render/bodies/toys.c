/* The loose bodies and the launcher, drawn as instances, and the blob shadows under them. */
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
     PER_INSTANCE(ToyInstance, highlight)}};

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

/* The sphere about a body's centre that holds it, as a share of its size. */
#define REACH 0.9f
/* Its size in pixels, above which a body takes each finer mesh. */
#define MEDIUM_PIXELS 20.0f
#define FINE_PIXELS 64.0f
#define FINEST_PIXELS 210.0f
#define LAUNCHER_SIZE                                                                              \
    0.3f /* it is built in metres, and is as finely divided as a toy this large                    \
          */

/* --- Each body at the instant of the frame. */

static vec3s paint_of(const Body *body) {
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
    return paints[body->kind][body->id % CHOICES];
}

static float swell_at(const Frame *frame, float x, float z) {
    RippleSample sample = ripple_sample(frame->world->swell, x, z);
    return sample.height - frame_lag(frame) * sample.rise;
}

/* The plane that best fits the swell round a body: its height, and its slopes along X and Z. */
static vec3s water_round(const Frame *frame, vec3s centre, float size) {
    float step = 0.3f * size;
    float east = swell_at(frame, centre.x + step, centre.z),
          west = swell_at(frame, centre.x - step, centre.z),
          south = swell_at(frame, centre.x, centre.z + step),
          north = swell_at(frame, centre.x, centre.z - step);
    return (vec3s){{(east + west + south + north) / 4, (east - west) / (2 * step),
                    (south - north) / (2 * step)}};
}

static ToyInstance instance_of(const Body *body, const Frame *frame, bool is_held) {
    const BodyPose *from = &body->pose_before, *to = &body->pose;
    vec3s centre = glms_vec3_lerp(from->centre, to->centre, frame->alpha);
    vec3s front = glms_vec3_normalize(glms_vec3_lerp(from->front, to->front, frame->alpha));
    vec3s left = glms_vec3_crossn(glms_vec3_lerp(from->up, to->up, frame->alpha), front);
    float size = body->size;
    if (body->ticks_left > 0)
        size *= glm_smoothstep(0, VANISHING_TICKS, (float)body->ticks_left - frame->alpha);
    return (ToyInstance){.centre = centre,
                         .size = size,
                         .up = glms_vec3_cross(front, left),
                         .front = front,
                         .paint = paint_of(body),
                         .water = water_round(frame, centre, body->size),
                         .seed = (float)(body->id * 40503 % 65536) / 65536,
                         .density = body->density,
                         .highlight = is_held,
                         .kind = body->ticks_left != 0 ? TOY_BOARD : (int)body->kind};
}

static ToyInstance launcher_part(int kind, mat4s transform) {
    const float far_below = -10;
    return (ToyInstance){.centre = glms_vec3(transform.col[3]),
                         .size = 1,
                         .up = glms_vec3(transform.col[1]),
                         .front = glms_vec3(transform.col[2]),
                         .water = {{far_below, 0, 0}},
                         .kind = kind};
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
    const Shape *shape = shape_of(toy->kind == TOY_BOARD ? BODY_PLANK : (BodyKind)toy->kind);
    bool is_round = toy->kind != BODY_BOX && shape != shape_of(BODY_PLANK);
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
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body))
            pass->toys[pass->count++] = instance_of(body, context->frame, body == held);
    update_shadows(pass, context);
    const Frame *frame = context->frame;
    pass->toys[pass->count++] = launcher_part(TOY_TUBE, tube_transform(frame));
    pass->toys[pass->count++] = launcher_part(TOY_TURNTABLE, turntable_transform(frame));
    pass->toys[pass->count++] =
        launcher_part(TOY_PAD, glms_translate_make(frame->world->terrain.level.launcher));
}

/* --- Drawing. */

/* DETAIL_COUNT if it cannot be seen. */
static Detail detail_of(const ToyInstance *toy, const DrawContext *context, bool under_water) {
    float reach = REACH * toy->size, above = toy->centre.y - toy->water.x;
    if (under_water ? above > reach : above < -reach) return DETAIL_COUNT;
    /* From above, low quality shows what has sunk, but no keels. */
    if (under_water && context->quality == QUALITY_LOW && !context->from_below &&
        above > -0.15f * reach)
        return DETAIL_COUNT;
    /* The launcher stands too far up the beach for the pond to reflect it. */
    if (context->is_reflection && toy->kind >= TOY_PAD) return DETAIL_COUNT;
    float margin = under_water ? reach + fabsf(above) : reach; /* refraction lifts it */
    for (int side = 0; side < 4; side++)
        if (glms_vec4_dot(context->frustum[side], glms_vec4(toy->centre, 1)) < -margin)
            return DETAIL_COUNT;
    float range = glms_vec3_distance(toy->centre, context->scene.eye);
    float pixels = (toy->kind >= TOY_PAD ? LAUNCHER_SIZE : toy->size) /
                   (range * context->scene.pixel_angle) * detail_scales[context->quality];
    if (under_water && above > -0.3f * reach) pixels /= 2; /* only a keel shows */
    if (context->variant == VARIANT_SHADOW) return DETAIL_MEDIUM;
    return pixels > FINEST_PIXELS   ? DETAIL_FINEST
           : pixels > FINE_PIXELS   ? DETAIL_FINE
           : pixels > MEDIUM_PIXELS ? DETAIL_MEDIUM
                                    : DETAIL_COARSE;
}

static void draw_toys(ToysPass *pass, const DrawContext *context, bool under_water) {
    Detail details[TOY_CAPACITY] = {0};
    for (int i = 0; i < pass->count; i++)
        details[i] = detail_of(&pass->toys[i], context, under_water);
    texture_bind(&context->art->textures[ART_TARGET], UNIT_MODEL);
    for (int kind = TOY_COUNT - 1; kind >= 0; kind--) /* the launcher from the top down */
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            int count = 0;
            for (int i = 0; i < pass->count; i++)
                if (pass->toys[i].kind == kind && details[i] == detail)
                    pass->batch[count++] = pass->toys[i];
            if (count == 0) continue;
            Mesh *mesh = &pass->meshes[kind][detail];
            if (!mesh->array) {
                toy_add(context->builder, kind, detail);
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
