/* The soft particles: fire, smoke, dust and trails, sorted and kept within a budget of overdraw. */
#include "base/array.h"
#include "render/effects/effects_private.h"

/* Smoke may cover the view this many times over. */
static const float billboard_overdraw[QUALITY_COUNT] = {0.65f, 2.4f, 3.6f};

typedef struct {
    vec2s corner;
} Corner;

const VertexLayout billboard_layout = {
    sizeof(Corner), sizeof(Billboard),
    .attributes = {PER_VERTEX(Corner, corner), PER_INSTANCE(Billboard, centre),
                   PER_INSTANCE(Billboard, radius), PER_INSTANCE(Billboard, angle),
                   PER_INSTANCE(Billboard, atlas_cell), PER_INSTANCE(Billboard, tallness),
                   PER_INSTANCE(Billboard, colour), PER_INSTANCE(Billboard, opacity),
                   PER_INSTANCE(Billboard, heat), PER_INSTANCE(Billboard, floor_height),
                   PER_INSTANCE(Billboard, churn), PER_INSTANCE(Billboard, tearing),
                   PER_INSTANCE(Billboard, from_core)}};

#define CELL_USED 0.95f /* the rim of a cell is empty */
#define FLARE_SETBACK 1.3f
#define ALL_TORN 0.76f /* billboard.frag leaves nothing of a billboard that is torn this far */

/* The runs of cells in smoke.jpg. */
typedef enum { SPRITE_BILLOW, SPRITE_WISP, SPRITE_SPRAY, SPRITE_TONGUE, SPRITE_COUNT } SmokeSprite;
static const int first_cells[SPRITE_COUNT + 1] = {0, 4, 6, 7, 8};

/* How a kind of billboard looks over its life. Times are shares of that life. */
typedef struct {
    ParticleKind kind;
    SmokeSprite sprite;
    float first_size; /* as a share of its last */
    float swelling;   /* the time that it takes to get half of the way there */
    float opacity;
    Span fading_in;
    float tearing_from;
    float tallness;
    float share_on_low; /* of them that low quality draws */
} BillboardStyle;

static const BillboardStyle billboard_styles[] = {
    {PARTICLE_FLAME, SPRITE_BILLOW, 1, 1, 1, {-1, 0}, 0.6f, 1, 0.6f},
    {PARTICLE_TRAIL, SPRITE_BILLOW, 0.3f, 0.25f, 0.9f, {0.02f, 0.045f}, -0.25f, 1, 0.66f},
    {PARTICLE_FIRE, SPRITE_BILLOW, 0.4f, 0.07f, 1, {-1, 0}, 0.42f, 1, 0.42f},
    {PARTICLE_FLARE, SPRITE_TONGUE, 0.5f, 0.15f, 0.85f, {0, 0.08f}, 0.15f, 1, 0.15f},
    {PARTICLE_BLAZE, SPRITE_TONGUE, 0.5f, 0.15f, 0.8f, {0, 0.15f}, 0.15f, 1, 0.3f},
    {PARTICLE_MIST, SPRITE_SPRAY, 0.35f, 0.35f, 0.3f, {0, 0.08f}, 0.15f, 1, 0},
    {PARTICLE_FUME, SPRITE_BILLOW, 0.45f, 0.4f, 0.7f, {-1, 0}, -0.25f, 1, 0},
    {PARTICLE_SMOKE, SPRITE_WISP, 0.35f, 0.4f, 1, {0.24f, 0.38f}, 0.35f, 1, 0.28f},
    {PARTICLE_WISP, SPRITE_WISP, 0.3f, 0.7f, 0.9f, {0, 0.08f}, 0, 1.15f, 0.45f},
    {PARTICLE_DUST, SPRITE_BILLOW, 0.4f, 0.15f, 0.42f, {0, 0.08f}, -0.6f, 0.8f, 0.35f},
    {PARTICLE_STEAM, SPRITE_BILLOW, 0.25f, 0.2f, 0.85f, {0, 0.05f}, -0.2f, 1, 0.5f},
};

/* A fireball cools from its top and outside in, and each billow turns with the vortex ring: on the
 * right of the view clockwise. */
static void burn(Billboard *billow, const DrawnParticle *particle, const Frame *frame) {
    float lasting = 1.45f + 0.6f * fmodf(7 * particle->look.seed, 1);
    const Fire *fire = effects_nearest_fire(&frame->world->effects, billow->centre);
    if (fire) {
        vec3s offset =
            glms_vec3_sub(billow->centre, fireball_centre(fire, seconds_old(fire->age, frame)));
        float side = glm_clamp(2 * glms_vec3_dot(offset, view_right(&frame->view)), -1, 1);
        billow->angle -= side * 3 * particle->age * (2 - particle->age);
        billow->from_core = offset;
        lasting *= 1.05f - 0.25f * glm_clamp(offset.y, -0.5f, 1);
    }
    float cooled = fminf(particle->seconds / lasting, 1);
    billow->heat = (1 - cooled) * (0.9f + 0.4f / (1 + 20 * particle->seconds));
}

/* Fumes are alight at their source, and where they cross a fireball, which would show them up. */
static void glow_in_fireball(Billboard *fume, const DrawnParticle *particle, const Frame *frame) {
    fume->heat = fmaxf(0.9f - 7 * particle->seconds, 0);
    const Fire *fire = effects_nearest_fire(&frame->world->effects, fume->centre);
    if (!fire) return;
    float seconds = seconds_old(fire->age, frame);
    vec3s offset = glms_vec3_sub(fume->centre, fireball_centre(fire, seconds));
    float inside = 1 - glm_smoothstep(0.6f, 1.4f,
                                      glms_vec3_norm(glms_vec3_cross(offset, frame->view.forward)));
    fume->heat = fmaxf(fume->heat, inside * (0.85f - 0.8f * seconds));
    fume->opacity *= 1 - 0.6f * inside;
}

static float angle_in_view(vec3s way, const View *view) {
    return atan2f(-glms_vec3_dot(way, view_right(view)), glms_vec3_dot(way, view->up));
}

/* A tongue of flame points the way that it flies, and then upwards. It is hottest at its root. */
static void lick(Billboard *tongue, const DrawnParticle *particle, const Frame *frame) {
    vec3s way = glms_vec3_normalize(glms_vec3_muladds(GLMS_YUP, 0.3f, particle->velocity));
    tongue->angle = angle_in_view(way, &frame->view);
    tongue->from_core = glms_vec3_scale(way, 0.55f);
    tongue->heat = 0.74f - 0.25f * particle->age;
    tongue->radius *= 1 - 0.4f * particle->age * particle->age;
    tongue->churn.y += 0.2f * particle->seconds;
}

/* A flare grows out of its fireball, from behind, and so breaks its outline. */
static void root_in_fireball(Billboard *flare, const Frame *frame) {
    const float drawn_in = 0.25f;
    const Fire *fire = effects_nearest_fire(&frame->world->effects, flare->centre);
    if (fire) {
        vec3s core = fireball_centre(fire, seconds_old(fire->age, frame));
        flare->centre = glms_vec3_lerp(flare->centre, core, drawn_in);
        vec3s way = glms_vec3_muladds(GLMS_YUP, 0.3f, glms_vec3_sub(flare->centre, core));
        flare->angle = angle_in_view(way, &frame->view);
        flare->from_core = glms_vec3_scale_as(way, 0.7f);
    }
    vec3s away = glms_vec3_sub(flare->centre, frame->view.eye);
    flare->centre = glms_vec3_add(flare->centre, glms_vec3_scale_as(away, FLARE_SETBACK));
}

static Billboard billboard_of(const DrawnParticle *particle, const BillboardStyle *style,
                              const Frame *frame) {
    float age = particle->age, seed = particle->look.seed;
    const int *cells = first_cells + style->sprite;
    float swollen = age * (1 + style->swelling) / (age + style->swelling);
    vec3s centre = particle->position;
    float ground = centre.y > 2 ? 0 : terrain_height(&frame->world->terrain, centre.x, centre.z);
    Billboard billboard = {
        .centre = centre,
        .radius = particle->look.size * glm_lerp(style->first_size, 1, swollen),
        .angle = particle->angle,
        .atlas_cell = floorf(glm_lerp((float)cells[0], (float)cells[1], 0.999f * seed)),
        .tallness = style->tallness,
        .colour = particle->look.colour,
        .opacity =
            style->opacity * glm_smoothstep(style->fading_in.low, style->fading_in.high, age),
        .floor_height = fmaxf(ground, 0),
        .churn = {{13 * seed, 29 * seed + 0.045f * particle->seconds}},
        .tearing = ALL_TORN * glm_clamp_zo(glm_percent(style->tearing_from, 1, age)),
    };
    if (style->kind == PARTICLE_FIRE) burn(&billboard, particle, frame);
    if (style->sprite == SPRITE_TONGUE) lick(&billboard, particle, frame);
    if (style->kind == PARTICLE_FLARE) root_in_fireball(&billboard, frame);
    if (style->kind == PARTICLE_FUME) glow_in_fireball(&billboard, particle, frame);
    if (style->kind == PARTICLE_FLAME) {
        /* A teardrop: it swells out of the nozzle, and tapers as it cools. */
        billboard.heat = 1.05f - 0.6f * age;
        billboard.radius *= fminf(0.7f + 2.5f * age, 1.4f - 1.15f * age);
    }
    if (frame->reduced_motion && style->kind != PARTICLE_FLAME) {
        billboard.heat = fminf(billboard.heat, 0.55f);
        billboard.opacity *= gentle_start(particle, frame);
    }
    return billboard;
}

static void gather_billboards(Billboard *billboards, DepthSort *sort, const Frame *frame) {
    int count = 0;
    depth_sort_begin(sort, frame->view.eye);
    for (int kind = 0; kind < ARRAY_COUNT(billboard_styles); kind++) {
        const ParticlePool *pool = &frame->world->effects.pools[billboard_styles[kind].kind];
        for (int i = 0; i < pool->count && count < SORT_CAPACITY; i++) {
            DrawnParticle particle = particle_at(pool, i, frame);
            float share = frame->quality == QUALITY_LOW ? billboard_styles[kind].share_on_low : 1;
            if (fmodf(1024 * particle.look.seed, 1) >= share) continue;
            Billboard billboard = billboard_of(&particle, &billboard_styles[kind], frame);
            /* Fewer are each a little thicker. */
            billboard.opacity *= 1 + (1 - share) * (1 - billboard.opacity);
            depth_sort_add(sort, count, billboard.centre);
            billboards[count++] = billboard;
        }
    }
}

/* Roughly the share of the view that a billboard covers. */
static float coverage_of(const Billboard *billboard, const View *view, float view_area) {
    vec3s offset = glms_vec3_sub(billboard->centre, view->eye);
    float ahead = glms_vec3_dot(offset, view->forward), range = glms_vec3_norm(offset);
    return ahead + billboard->radius < 0.6f * range
               ? 0
               : fminf(4 * billboard->radius * billboard->radius /
                           (range * range * view_area + 1e-6f),
                       1);
}

/* A billboard is round, so an octagon holds it in a quarter fewer pixels than a square would. */
static void build_octagon(Mesh *mesh) {
    static const uint16_t indices[] = {0, 2, 4, 0, 4, 6, 0, 1, 2, 2, 3, 4, 4, 5, 6, 6, 7, 0};
    Corner corners[8];
    for (int i = 0; i < ARRAY_COUNT(corners); i++)
        corners[i].corner = glms_vec2_scale(on_ground(around((float)i / 8)), CELL_USED);
    mesh_upload(
        mesh, &billboard_layout,
        &(MeshData){corners, ARRAY_COUNT(corners), indices, sizeof *indices, ARRAY_COUNT(indices)});
}

/* They are laid from the farthest. Once the budget of overdraw runs low the nearer ones fade out,
 * as do any that would swallow the eye. */
void billboards_update(EffectsPass *effects, const DrawContext *context, float view_area) {
    const View *view = &context->frame->view;
    float budget = billboard_overdraw[context->quality], spent = 0;
    int count = 0;
    gather_billboards(effects->unsorted, context->sort, context->frame);
    for (int i; (i = depth_sort_take(context->sort)) != SORT_NONE;) {
        Billboard billboard = effects->unsorted[i];
        float range = glms_vec3_distance(billboard.centre, view->eye);
        billboard.opacity *= glm_smoothstep(1.2f, 2.6f, range / billboard.radius) *
                             (1 - glm_smoothstep(0.7f * budget, budget, spent));
        if (billboard.opacity < 0.02f) continue;
        spent += coverage_of(&billboard, view, view_area);
        effects->sorted[count++] = billboard;
    }
    if (!effects->billboards.array) build_octagon(&effects->billboards);
    mesh_upload_instances(&effects->billboards, &billboard_layout, effects->sorted, count);
}
