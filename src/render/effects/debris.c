/* Boards, splinters, chips and clods: all are instances of one broken plank. */
#include "base/array.h"
#include "render/effects/effects_private.h"
#include "sim/pond.h"

typedef struct {
    vec3s centre, up, front, half_size;
    vec3s colour;
    float seed;
    float paint;  /* 1 for a piece of the target's face */
    float embers; /* how hot its broken end is */
} DebrisInstance;

const VertexLayout debris_layout = {
    sizeof(Vertex),
    sizeof(DebrisInstance),
    {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_INSTANCE(DebrisInstance, centre),
     PER_INSTANCE(DebrisInstance, up), PER_INSTANCE(DebrisInstance, front),
     PER_INSTANCE(DebrisInstance, half_size), PER_INSTANCE(DebrisInstance, colour),
     PER_INSTANCE(DebrisInstance, seed), PER_INSTANCE(DebrisInstance, paint),
     PER_INSTANCE(DebrisInstance, embers)}};

enum { DRAWN_CAPACITY = DEBRIS_CAPACITY + 320 };

#define LOW_CHIP_SHARE 0.3f
#define TOOTHED_PIXELS 6.0f

/* The plank from above, anticlockwise: sawn at -Z, and snapped into teeth at +Z. */
static const vec2s toothed[] = {{{-1, -1}},       {{-1, 0.72f}},   {{-0.62f, 1}},
                                {{-0.35f, 0.6f}}, {{0.05f, 0.9f}}, {{0.35f, 0.52f}},
                                {{0.72f, 0.78f}}, {{1, 0.45f}},    {{1, -1}}};
/* What is left of that when it is a few pixels wide. */
static const vec2s splinter[] = {{{-1, -1}}, {{-0.62f, 1}}, {{1, 0.45f}}, {{1, -1}}};
/* Its section, from the top down: how far in each ring is drawn, and its height. */
static const vec2s plain[] = {{{1, 1}}, {{0, 1}}, {{0, -1}}, {{1, -1}}};
static const vec2s bevelled[] = {{{1, 1}},      {{0.12f, 1}},  {{0, 0.62f}},
                                 {{0, -0.62f}}, {{0.12f, -1}}, {{1, -1}}};

static vec3s plank_point(vec2s point, vec2s ring) {
    float inset = ring.x;
    return (vec3s){{point.x * (1 - inset), ring.y, inset < 1 ? point.y * (1 - inset / 4) : -0.9f}};
}

static void add_plank(MeshBuilder *builder, const vec2s *outline, int corners, const vec2s *section,
                      int rings) {
    for (const vec2s *ring = section; ring + 1 < section + rings; ring++)
        for (int i = 0; i < corners; i++) {
            vec2s here = outline[i], next = outline[(i + 1) % corners];
            vec3s a = plank_point(here, ring[0]), b = plank_point(here, ring[1]),
                  c = plank_point(next, ring[1]), d = plank_point(next, ring[0]);
            if (ring[1].x < 1) builder_add_triangle(builder, (vec3s[]){a, b, c});
            if (ring[0].x < 1) builder_add_triangle(builder, (vec3s[]){a, c, d});
        }
}

static void build_planks(EffectsPass *effects, MeshBuilder *builder) {
    add_plank(builder, splinter, ARRAY_COUNT(splinter), plain, ARRAY_COUNT(plain));
    builder_upload(builder, &effects->splinters, &debris_layout);
    add_plank(builder, toothed, ARRAY_COUNT(toothed), plain, ARRAY_COUNT(plain));
    effects->plain_plank_indices = builder->index_count;
    add_plank(builder, toothed, ARRAY_COUNT(toothed), bevelled, ARRAY_COUNT(bevelled));
    builder_upload(builder, &effects->debris, &debris_layout);
}

static DebrisInstance fragment_instance(const Fragment *fragment, const Frame *frame) {
    const vec3s dark = {{0.4f, 0.21f, 0.07f}}, pale = {{0.66f, 0.43f, 0.19f}};
    const BodyPose *from = &fragment->pose_before, *to = &fragment->pose;
    float seconds = seconds_old(fragment->age, frame);
    float left = fminf((float)fragment->ticks_left / VANISHING_TICKS, 1);
    DebrisInstance instance = {glms_vec3_lerp(from->centre, to->centre, frame->alpha),
                               glms_vec3_lerp(from->up, to->up, frame->alpha),
                               glms_vec3_lerp(from->front, to->front, frame->alpha),
                               glms_vec3_scale(fragment->half, glm_smooth(left)),
                               glms_vec3_lerp(dark, pale, fragment->seed),
                               fragment->seed,
                               .paint =
                                   fragment->half.x > 0.06f && fmodf(7 * fragment->seed, 1) < 0.6f,
                               .embers = 1 - glm_smoothstep(0.5f, 4, seconds)};
    if (!fragment->is_afloat) return instance;
    /* Each end rides the swell. */
    const Ripple *swell = frame->world->swell;
    vec3s reach = glms_vec3_scale(instance.front, fragment->half.z);
    float bow = swell_height(swell, glms_vec3_add(instance.centre, reach));
    float stern = swell_height(swell, glms_vec3_sub(instance.centre, reach));
    instance.centre.y += (bow + stern) / 2;
    instance.front.y += (bow - stern) / (2 * fragment->half.z);
    instance.embers = 0;
    return instance;
}

static DebrisInstance chip_instance(const DrawnParticle *chip) {
    float seed = chip->look.seed, size = chip->look.size;
    vec3s axis = tumbling_axis(chip);
    return (DebrisInstance){chip->position,
                            glms_vec3_rotate(GLMS_YUP, chip->angle, axis),
                            glms_vec3_rotate(GLMS_ZUP, chip->angle, axis),
                            {{size * (0.3f + 0.4f * seed), 0.3f * size, size}},
                            chip->look.colour,
                            .seed = seed};
}

/* Returns how many are wide enough for their teeth to show. */
static int sort_large_first(DebrisInstance *instances, int count, const DrawContext *context) {
    int large = 0;
    for (DebrisInstance *piece = instances; piece < instances + count; piece++) {
        if (projected_size(context, piece->centre, 2 * piece->half_size.x) < TOOTHED_PIXELS)
            continue;
        DebrisInstance small = instances[large];
        instances[large++] = *piece;
        *piece = small;
    }
    return large;
}

void debris_update(EffectsPass *effects, const DrawContext *context) {
    const Debris *debris = &context->world->effects.debris;
    const ParticlePool *chips = &context->world->effects.pools[PARTICLE_DEBRIS];
    DebrisInstance instances[DRAWN_CAPACITY];
    int count = 0;
    for (int i = 0; i < debris->count; i++)
        instances[count++] = fragment_instance(&debris->fragments[i], context->frame);
    for (int i = 0; i < chips->count && count < DRAWN_CAPACITY; i++) {
        DrawnParticle chip = particle_at(chips, i, context->frame);
        if (context->quality != QUALITY_LOW || chip.look.seed < LOW_CHIP_SHARE)
            instances[count++] = chip_instance(&chip);
    }
    if (!effects->debris.array) build_planks(effects, context->builder);
    int large = sort_large_first(instances, count, context);
    mesh_upload_instances(&effects->debris, &debris_layout, instances, large);
    mesh_upload_instances(&effects->splinters, &debris_layout, instances + large, count - large);
}
