#include "render/bodies/blob_shadows.h"

static const VertexLayout blob_shadow_layout = {
    .instance_size = sizeof(BlobShadow),
    .attributes = {PER_INSTANCE(BlobShadow, centre), PER_INSTANCE(BlobShadow, along),
                   PER_INSTANCE(BlobShadow, across), PER_INSTANCE(BlobShadow, softness),
                   PER_INSTANCE(BlobShadow, roundness), PER_INSTANCE(BlobShadow, darkness)}};

enum { PROGRAM_LAND_SHADOW, PROGRAM_BED_SHADOW, PROGRAM_COUNT };

const Program blob_shadow_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_LAND_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout},
    [PROGRAM_BED_SHADOW] = {"blob_shadow.vert", "blob_shadow.frag", &blob_shadow_layout,
                            .variants = ALSO_SUBMERGED},
};

static vec3s on_slope(const Terrain *terrain, vec3s centre, vec2s offset) {
    float rise = terrain_height(terrain, centre.x + offset.x, centre.z + offset.y) -
                 terrain_height(terrain, centre.x - offset.x, centre.z - offset.y);
    return (vec3s){{offset.x, rise / 2, offset.y}};
}

/* `fall` is how far the shadow moves for each metre of height. */
static BlobShadow shadow_of(const Instance *body, const Terrain *terrain, vec2s fall,
                            float darkness) {
    const Shape *shape = shape_of(body->shape);
    bool is_round = body->shape != BODY_BOX && body->shape != BODY_PLANK;
    const vec3s axes[] = {glms_vec3_cross(body->up, body->front), body->up, body->front};
    vec2s cast[3], along = {0};
    for (int i = 0; i < 3; i++) {
        cast[i] = glms_vec2_scale(glms_vec2_muladds(fall, axes[i].y, on_ground(axes[i])),
                                  body->size * shape->half.raw[i]);
        if (glms_vec2_norm2(cast[i]) > glms_vec2_norm2(along)) along = cast[i];
    }
    along = glms_vec2_normalize(along);
    vec2s sides[] = {along, {{along.y, -along.x}}};
    vec3s middle = glms_vec3_muladds(body->up, body->size * shape->middle.y, body->centre);
    float height = fmaxf(middle.y - terrain_height(terrain, middle.x, middle.z), 0);
    float blur = 0.1f * body->size + 0.09f * height;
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

void blob_shadow_pass_update(BlobShadowPass *pass, const DrawContext *context,
                             const InstancedPass *casters) {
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
        for (const Instance *body = casters->instances;
             body < casters->instances + casters->body_count; body++) {
            float ground = terrain_height(terrain, body->centre.x, body->centre.z);
            if (on_bed ? ground > 0.3f * body->size : ground < -0.3f * body->size) continue;
            if (has_depth_map && body->centre.y - ground > body->size) continue;
            /* Water bends the sun's light towards the vertical. */
            pass->shadows[count++] =
                shadow_of(body, terrain, glms_vec2_scale(fall, ground < 0 ? 0.6f : 1),
                          0.42f + 0.3f * sunshine);
        }
        mesh_upload_quads(on_bed ? &pass->on_bed : &pass->on_land, &blob_shadow_layout,
                          pass->shadows, count);
    }
}

void blob_shadow_pass_draw(const BlobShadowPass *pass, const DrawContext *context) {
    bool on_bed = context->variant == VARIANT_SUBMERGED;
    const Mesh *shadows = on_bed ? &pass->on_bed : &pass->on_land;
    if (shadows->instance_count == 0 || context->is_reflection) return;
    programs_use(context->programs,
                 &blob_shadow_programs[on_bed ? PROGRAM_BED_SHADOW : PROGRAM_LAND_SHADOW]);
    mesh_draw(shadows);
}

void blob_shadow_pass_free(BlobShadowPass *pass) {
    mesh_free(&pass->on_land);
    mesh_free(&pass->on_bed);
}
