/* What is round enough to be drawn as a ball on a quad: blobs of water, bubbles and motes. */
#include "render/effects/effects_private.h"

const VertexLayout drop_layout = {
    .instance_size = sizeof(Drop),
    .attributes = {PER_INSTANCE(Drop, centre), PER_INSTANCE(Drop, stretch),
                   PER_INSTANCE(Drop, radius), PER_INSTANCE(Drop, wobble),
                   PER_INSTANCE(Drop, opacity), PER_INSTANCE(Drop, is_mote)}};

/* A smaller bubble than this is lost in the water; and from above, one of thrice the size. */
static const float least_bubble_pixels[QUALITY_COUNT] = {1.2f, 0.5f, 0.3f};

/* Surface tension makes a drop ring between long and flat: the larger, the slower and the more. */
static Drop wobbling(const DrawnParticle *particle) {
    float radius = particle->look.size, seed = particle->look.seed;
    float phase = particle->seconds * 4.4f / sqrtf(radius);
    float amount = fminf(0.1f + 7 * radius, 0.36f) / (1 + particle->seconds);
    float drawn_out = fminf(0.2f * glms_vec3_norm(particle->velocity), 0.7f);
    vec3s way = glms_vec3_normalize(glms_vec3_muladds(around(seed), 0.8f, particle->velocity));
    return (Drop){particle->position,
                  glms_vec3_scale(way, drawn_out + 0.9f * amount * (1 + cosf(phase))),
                  radius,
                  {{0.3f * amount * sinf(1.7f * phase + 40 * seed),
                    0.3f * amount * cosf(1.3f * phase + 70 * seed)}},
                  .opacity = 1};
}

static int add_blobs(Drop *drops, const Frame *frame) {
    const ParticlePool *pool = &frame->world->effects.pools[PARTICLE_BLOB];
    int count = 0;
    for (int i = 0; i < pool->count && count < DROP_CAPACITY; i++) {
        DrawnParticle particle = particle_at(pool, i, frame);
        /* A large one would look like jelly, so it is drawn as if it had shed most of itself. */
        particle.look.size /= 1 + 14 * particle.look.size * fminf(6 * particle.seconds, 1);
        drops[count++] = wobbling(&particle);
    }
    return count;
}

/* A bubble is flattened by the water that it pushes, and spirals as its wake sheds eddies. */
static int add_bubbles(Drop *drops, const DrawContext *context) {
    const ParticlePool *pool = &context->world->effects.pools[PARTICLE_BUBBLE];
    float least =
        least_bubble_pixels[context->quality] * (context->frame->view.eye.y > 0 ? 3.0f : 1);
    int count = 0;
    for (int i = 0; i < pool->count && count < DROP_CAPACITY; i++) {
        DrawnParticle particle = particle_at(pool, i, context->frame);
        float radius = particle.look.size;
        if (pixels_across(context, particle.position, radius) < least) continue;
        Drop bubble = wobbling(&particle);
        vec3s sway = around(particle.look.seed + particle.seconds * (2.6f - 35 * radius));
        bubble.centre = glms_vec3_muladds(sway, 0.004f + 0.6f * radius, bubble.centre);
        vec3s flat = glms_vec3_muladds(GLMS_YUP, 0.45f * sway.x, context->scene.view_right);
        bubble.stretch = glms_vec3_scale(flat, fminf(11 * radius, 0.28f));
        bubble.radius *= glm_smoothstep(-0.05f, 0.08f, particle.seconds);
        drops[count++] = bubble;
    }
    return count;
}

/* Motes fill a box that repeats for ever, and those of it that are round the eye are drawn. */
static int add_motes(Drop *drops, int count, const DrawContext *context) {
    static const int mote_counts[QUALITY_COUNT] = {120, 380, 600};
    const int drift_seconds = 120;
    const vec3s box = {{3, 1.2f, 3}};
    const Frame *frame = context->frame;
    float drift = frame_cycle(frame, drift_seconds);
    Random random = random_seeded(0, STREAM_EFFECTS);
    for (int i = 0; i < mote_counts[context->quality] && count < DROP_CAPACITY; i++) {
        vec3s offset, sway = around(random_between(&random, 0, 1) + 9 * drift);
        for (int axis = 0; axis < 3; axis++) {
            /* A whole number of boxes in each cycle. */
            float laps = (float)(random_below(&random, 3) - (axis > 0));
            float along = random_between(&random, 0, 1) + laps * drift -
                          frame->view.eye.raw[axis] / box.raw[axis];
            offset.raw[axis] = along - floorf(along) - 0.5f;
        }
        float size = random_between(&random, 0, 1);
        vec3s centre =
            glms_vec3_muladds(sway, 0.03f, glms_vec3_muladd(offset, box, frame->view.eye));
        float opacity = (0.55f + 0.3f * sway.x) *
                        (1 - glm_smoothstep(0.3f, 0.5f, glms_vec3_norm(offset))) *
                        glm_smoothstep(0.12f, 0.3f, glms_vec3_distance(centre, frame->view.eye));
        if (opacity > 0 && centre.y < 0)
            drops[count++] = (Drop){centre, .radius = 0.0016f + 0.0036f * size * size,
                                    .opacity = opacity, .is_mote = 1};
    }
    return count;
}

void drops_update(EffectsPass *effects, const DrawContext *context) {
    Drop *drops = effects->drops;
    mesh_upload_quads(&effects->blobs, &drop_layout, drops, add_blobs(drops, context->frame));
    int count = add_bubbles(drops, context);
    if (context->frame->view.eye.y < 0) count = add_motes(drops, count, context);
    mesh_upload_quads(&effects->bubbles, &drop_layout, drops, count);
}
