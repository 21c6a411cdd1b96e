/* What is blended over the solid world: decals, splashes, billboards, streaks and the aim. */
#include "render/effects/effects.h"
#include "base/array.h"
#include "render/bodies/bodies.h"
#include "render/light/lighting.h"

DrawnParticle particle_at(const ParticlePool *pool, int index, const Frame *frame) {
    DrawnParticle particle = {.look = pool->look[index]};
    float lag = frame_lag(frame);
    for (int axis = 0; axis < 3; axis++) {
        particle.velocity.raw[axis] = pool->velocity[axis][index];
        particle.position.raw[axis] =
            pool->position[axis][index] - lag * pool->velocity[axis][index];
    }
    particle.age = glm_clamp_zo(1 - pool->life[index] - lag * pool->fade[index]);
    particle.angle = 60 * particle.look.seed + particle.look.spin * particle.age;
    return particle;
}

/* --- Decals on the ground and the water: scorches, foam, and the shade round floating crates. */

enum { DECAL_SQUARES = 6 };

#define SCORCH_SECONDS 40.0f
#define FOAM_SECONDS 4.0f
#define SOOT_WHITENESS 0.015f
#define FOAM_WHITENESS 0.85f

static const VertexLayout decal_layout = {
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

static void add_aftermath(MeshBuilder *builder, const Event *event, float seconds,
                          const Terrain *terrain) {
    if (event->type == EVENT_GROUND)
        add_decal(builder,
                  &(Decal){event->position, 0.7f, 1 - glm_smoothstep(0, SCORCH_SECONDS, seconds),
                           SOOT_WHITENESS, false, terrain});
    if (event->type == EVENT_SPLASH || event->type == EVENT_CRATE)
        add_decal(builder, &(Decal){event->position, 0.45f + 0.95f * sqrtf(seconds),
                                    1 - sqrtf(glm_smoothstep(0.2f, FOAM_SECONDS, seconds)),
                                    FOAM_WHITENESS, true, terrain});
}

static void update_decals(Mesh *mesh, MeshBuilder *builder, const Frame *frame) {
    const World *world = frame->world;
    const Terrain *terrain = &world->terrain;
    const Bodies *bodies = &world->bodies;
    for (const Target *target = bodies->targets;
         target < bodies->targets + terrain->level.target_count; target++)
        add_decal(builder, &(Decal){target->foot, 1.55f,
                                    glm_lerp(1, 1.35f, target->standing) * sqrtf(target->damage),
                                    SOOT_WHITENESS, false, terrain});
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++)
        add_aftermath(builder, event, seconds_since(event, frame), terrain);
    for (const Body *crate = bodies->list; crate < bodies->list + bodies->count; crate++)
        if (crate->kind == BODY_CRATE)
            add_decal(builder, &(Decal){crate->pose.centre, crate->size, 0.6f, 0, true, terrain});
    builder_upload(builder, mesh, &decal_layout);
}

/* --- Splashes: the crown and the column that a missile throws up from the water. */

enum { TUBE_COLUMNS = 40, TUBE_ROWS = 10, SHEETS_PER_SPLASH = 3 };

typedef struct {
    vec2s centre;
    vec3s radii; /* at the foot, the waist and the rim */
    float height, age, seed;
} SplashSheet;

static const VertexLayout splash_layout = {
    sizeof(Vertex),
    sizeof(SplashSheet),
    {PER_VERTEX(Vertex, uv), PER_INSTANCE(SplashSheet, centre), PER_INSTANCE(SplashSheet, radii),
     PER_INSTANCE(SplashSheet, height), PER_INSTANCE(SplashSheet, age),
     PER_INSTANCE(SplashSheet, seed)}};

static Vertex tube_vertex(const void *shape, int column, int row) {
    (void)shape;
    return (Vertex){.uv = {{(float)column / TUBE_COLUMNS, (float)row / TUBE_ROWS}}};
}

/* `age` is a share of the sheet's life. It rises and falls back as anything thrown does. */
static void add_sheet(SplashSheet **end, const Event *event, float age, vec3s radii, float height) {
    if (age <= 0 || age >= 1) return;
    float seed = fmodf((float)(event->tick % 1000) * 0.618f + height, 1), flight = 0.85f * age;
    *(*end)++ = (SplashSheet){on_ground(event->position), radii, 4 * height * flight * (1 - flight),
                              age, seed};
}

static void update_splashes(Mesh *tube, MeshBuilder *builder, const Frame *frame) {
    if (!tube->array) {
        builder_add_patch(builder, &(Patch){TUBE_COLUMNS, TUBE_ROWS, .vertex_at = tube_vertex});
        builder_upload(builder, tube, &splash_layout);
    }
    const World *world = frame->world;
    SplashSheet sheets[SHEETS_PER_SPLASH * RECENT_CAPACITY], *end = sheets;
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++) {
        if (event->type != EVENT_SPLASH && event->type != EVENT_CRATE) continue;
        float seconds = seconds_since(event, frame), spread = sqrtf(seconds);
        if (event->type == EVENT_SPLASH) {
            add_sheet(&end, event, (seconds - 0.04f) / 1.15f,
                      (vec3s){{0.32f, 0.02f, 0.04f + 0.16f * seconds}}, 2.7f);
            add_sheet(
                &end, event, seconds / 0.9f,
                (vec3s){{0.15f + 0.3f * spread, 0.08f + 0.08f * spread, 0.12f + 0.42f * spread}},
                1.45f);
        }
        add_sheet(&end, event, seconds / 0.7f,
                  (vec3s){{0.15f + 0.75f * spread, 0.1f + 0.55f * spread, 0.2f + 1.15f * spread}},
                  0.85f);
    }
    mesh_upload_instances(tube, &splash_layout, sheets, (int)(end - sheets));
}

/* --- Billboards: the soft particles. */

/* Smoke may cover the view this many times over. */
static const float billboard_overdraw[QUALITY_COUNT] = {1.2f, 4, 6};

static const VertexLayout billboard_layout = {
    .instance_size = sizeof(Billboard),
    .attributes = {PER_INSTANCE(Billboard, centre), PER_INSTANCE(Billboard, radius),
                   PER_INSTANCE(Billboard, angle), PER_INSTANCE(Billboard, atlas_cell),
                   PER_INSTANCE(Billboard, colour), PER_INSTANCE(Billboard, opacity),
                   PER_INSTANCE(Billboard, heat), PER_INSTANCE(Billboard, floor_height)}};

/* The rows of smoke.jpg. */
enum { BILLOWING = 0, WISPY = 4 };

/* How a kind of billboard looks over its life. Times are shares of that life. */
typedef struct {
    ParticleKind kind;
    int first_cell;
    float first_size; /* as a share of its last */
    float opacity, fade_in, fade_out_from;
    bool burns;
} BillboardStyle;

static const BillboardStyle billboard_styles[] = {
    {PARTICLE_TRAIL, WISPY, 0.33f, 0.55f, 0.015f, 0.05f, false},
    {PARTICLE_FIRE, BILLOWING, 0.3f, 1, 0.01f, 0.55f, true},
    {PARTICLE_SMOKE, BILLOWING, 0.3f, 0.85f, 0.26f, 0.3f, false},
    {PARTICLE_DUST, WISPY, 0.45f, 0.62f, 0.04f, 0.1f, false},
    {PARTICLE_STEAM, BILLOWING, 0.5f, 0.9f, 0.04f, 0.1f, false},
    {PARTICLE_MIST, WISPY, 0.3f, 0.6f, 0.04f, 0.15f, false},
};

/* Some of a fireball's billows turn to soot before others. */
static float heat_of(const DrawnParticle *particle) {
    return 1 -
           glm_smoothstep(-0.05f, 0.58f + 0.4f * fmodf(7 * particle->look.seed, 1), particle->age);
}

static Billboard billboard_of(const DrawnParticle *particle, const BillboardStyle *style,
                              const Frame *frame) {
    float young = 1 - particle->age;
    float heat = style->burns ? heat_of(particle) : 0;
    if (frame->reduced_motion) heat = fminf(heat, 0.55f);
    float opacity = style->opacity * glm_smoothstep(0, style->fade_in, particle->age) *
                    (1 - glm_smoothstep(style->fade_out_from, 1, particle->age));
    vec3s centre = particle->position;
    float ground = centre.y > 2 ? 0 : terrain_height(&frame->world->terrain, centre.x, centre.z);
    return (Billboard){.centre = centre,
                       .radius = particle->look.size *
                                 glm_lerp(1, style->first_size, young * young * young * young),
                       .angle = particle->angle,
                       .atlas_cell = (float)(style->first_cell + (int)(particle->look.seed * 4)),
                       .colour = particle->look.colour,
                       .opacity = opacity,
                       .heat = heat,
                       .floor_height = fmaxf(ground, 0)};
}

static void gather_billboards(Billboard *billboards, DepthSort *sort, const Frame *frame) {
    /* Low quality draws half of them, each a little thicker. */
    bool halved = frame->quality == QUALITY_LOW;
    int count = 0;
    depth_sort_begin(sort, frame->view.eye);
    for (int kind = 0; kind < ARRAY_COUNT(billboard_styles); kind++) {
        const ParticlePool *pool = &frame->world->effects.pools[billboard_styles[kind].kind];
        for (int i = 0; i < pool->count && count < SORT_CAPACITY; i++) {
            DrawnParticle particle = particle_at(pool, i, frame);
            if (halved && (int)(particle.look.seed * 1024) % 2) continue;
            Billboard billboard = billboard_of(&particle, &billboard_styles[kind], frame);
            if (halved) billboard.opacity *= 1.5f - 0.5f * billboard.opacity;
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

/* They are laid from the farthest. Once the budget of overdraw runs low the nearer ones fade out,
 * as do any that would swallow the eye. */
static void update_billboards(EffectsPass *effects, const DrawContext *context, float view_area) {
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
    mesh_upload_quads(&effects->billboards, &billboard_layout, effects->sorted, count);
}

/* --- Streaks. */

static const VertexLayout streak_layout = {
    .instance_size = sizeof(Streak),
    .attributes = {PER_INSTANCE(Streak, head), PER_INSTANCE(Streak, trail),
                   PER_INSTANCE(Streak, radius), PER_INSTANCE(Streak, colour),
                   PER_INSTANCE(Streak, strength), PER_INSTANCE(Streak, solidity)}};

enum { PROGRAM_DECAL, PROGRAM_BILLBOARD, PROGRAM_STREAK, PROGRAM_SPLASH, PROGRAM_COUNT };

const Program effects_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_DECAL] = {"decal.vert", "decal.frag", &decal_layout},
    [PROGRAM_BILLBOARD] = {"billboard.vert", "billboard.frag", &billboard_layout},
    [PROGRAM_STREAK] = {"streak.vert", "streak.frag", &streak_layout},
    [PROGRAM_SPLASH] = {"splash.vert", "splash.frag", &splash_layout},
};

static void add_streak(EffectsPass *effects, Streak streak) {
    if (effects->streak_count < STREAK_CAPACITY) effects->streaks[effects->streak_count++] = streak;
}

static void upload_streaks(EffectsPass *effects, Mesh *mesh) {
    mesh_upload_quads(mesh, &streak_layout, effects->streaks, effects->streak_count);
    effects->streak_count = 0;
}

static void add_glow(EffectsPass *effects, vec3s head, vec3s trail, float radius, vec3s colour,
                     float strength) {
    add_streak(effects, (Streak){head, trail, radius, colour, strength, .solidity = 0});
}

static void add_exhausts(EffectsPass *effects, const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->missile_count; i++) {
        mat4s pose = missile_transform(&world->missiles[i], frame);
        vec3s nozzle = missile_nozzle(pose), forward = glms_vec3(pose.col[2]);
        float flicker = 1 + 0.15f * sinf(2.3f * (float)world->missiles[i].age);
        vec3s throat = glms_vec3_muladds(forward, -0.05f, nozzle);
        add_glow(effects, throat, glms_vec3_scale(forward, 0.3f * flicker), 0.065f,
                 (vec3s){{1, 0.72f, 0.4f}}, 14);
        add_glow(effects, glms_vec3_muladds(forward, -0.2f, nozzle), glms_vec3_zero(), 0.45f,
                 (vec3s){{1, 0.55f, 0.08f}}, 0.7f);
    }
    const ParticlePool *flames = &world->effects.pools[PARTICLE_FLAME];
    for (int i = 0; i < flames->count; i++) {
        DrawnParticle particle = particle_at(flames, i, frame);
        float heat = 1 - particle.age;
        vec3s colour =
            glms_vec3_mul(particle.look.colour, (vec3s){{1, 0.35f + 0.65f * heat, heat}});
        add_glow(effects, particle.position, glms_vec3_zero(),
                 particle.look.size * (0.6f + 0.7f * heat), colour,
                 4 * heat * glm_smoothstep(0, 0.2f, particle.age));
    }
}

static void add_explosions(EffectsPass *effects, const Frame *frame) {
    const World *world = frame->world;
    const ParticlePool *sparks = &world->effects.pools[PARTICLE_SPARK];
    for (int i = 0; i < sparks->count; i++) {
        DrawnParticle particle = particle_at(sparks, i, frame);
        float heat = 1 - particle.age;
        add_glow(effects, particle.position, glms_vec3_scale(particle.velocity, 0.045f),
                 1.7f * particle.look.size, particle.look.colour, 9 * heat * heat);
    }
    for (int i = 0; i < world->recent_count; i++) {
        const Event *event = &world->recent[i];
        float flash = lighting_flash(frame, i);
        if (flash > 0)
            add_glow(effects, event->position, glms_vec3_zero(), 1.7f, (vec3s){{1, 0.55f, 0.2f}},
                     5 * flash);
    }
}

/* A droplet shows as the path that it takes while an eye or a shutter is open. */
typedef struct {
    ParticleKind kind;
    float thinness, opacity, seconds;
} DropletStyle;

static void add_droplets(EffectsPass *effects, const Frame *frame, const DropletStyle *style,
                         vec3s light) {
    const ParticlePool *pool = &frame->world->effects.pools[style->kind];
    for (int i = 0; i < pool->count; i++) {
        DrawnParticle particle = particle_at(pool, i, frame);
        float ahead =
            glms_vec3_dot(glms_vec3_sub(particle.position, frame->view.eye), frame->view.forward);
        float opacity = style->opacity * glm_smoothstep(0.3f, 3, ahead);
        if (style->kind == PARTICLE_RAIN) opacity *= glm_smoothstep(0, 0.12f, particle.age);
        if (opacity > 0)
            add_streak(effects, (Streak){particle.position,
                                         glms_vec3_scale(particle.velocity, style->seconds),
                                         particle.look.size * style->thinness, light, opacity,
                                         .solidity = 1});
    }
}

/* --- The aim: a dashed arc that the next shot will follow, and a marker where it will land. */

enum { DASHES = 40, MARKER_PIECES = 32 };

/* A bright line on a dark one shows against cloud and water alike. */
typedef struct {
    vec3s colour;
    float width, opacity; /* the width is a share of the view's height */
} Pen;

static const Pen pens[] = {{{{0.02f, 0.02f, 0.03f}}, 0.0048f, 0.4f},
                           {{{3, 0.75f, 0.06f}}, 0.0027f, 1}};

static void add_line(EffectsPass *effects, const Frame *frame, const Pen *pen, vec3s from, vec3s to,
                     float opacity) {
    float radius = pen->width * frame->view.field_of_view * glms_vec3_distance(to, frame->view.eye);
    add_streak(effects, (Streak){to, glms_vec3_sub(to, from), radius, pen->colour,
                                 pen->opacity * opacity, .solidity = 1});
}

static vec3s marker_point(const World *world, int piece) {
    float angle = 2 * GLM_PIf * (float)piece / MARKER_PIECES;
    vec3s point =
        glms_vec3_add(world->launcher.aim, (vec3s){{0.36f * cosf(angle), 0, 0.36f * sinf(angle)}});
    point.y = fmaxf(point.y, terrain_height(&world->terrain, point.x, point.z)) + 0.04f;
    return point;
}

static void add_aim(EffectsPass *effects, const Frame *frame, const Pen *pen) {
    const World *world = frame->world;
    const Launcher *launcher = &world->launcher;
    float crawl = ((float)(world->tick % TICKS_PER_SECOND) + frame->alpha) / TICKS_PER_SECOND;
    for (int dash = 0; dash < DASHES; dash++) {
        float share = ((float)dash + crawl) / DASHES;
        vec3s tail =
            trajectory_position(&launcher->shot, (share - 0.4f / DASHES) * launcher->shot_seconds);
        vec3s head = trajectory_position(&launcher->shot, share * launcher->shot_seconds);
        add_line(effects, frame, pen, tail, head, 0.8f * glm_smoothstep(0.05f, 0.1f, share));
    }
    /* Four arcs with gaps between them, round a dot. */
    for (int piece = 0; piece < MARKER_PIECES; piece++)
        if ((piece + 1) % (MARKER_PIECES / 4) > 1)
            add_line(effects, frame, pen, marker_point(world, piece),
                     marker_point(world, piece + 1), 1);
    vec3s centre = glms_vec3_muladds(GLMS_YUP, 0.04f, launcher->aim);
    add_line(effects, frame, pen, centre, centre, 1);
}

/* --- The pass. */

static void update_streaks(EffectsPass *effects, const Frame *frame, const SceneUniforms *scene) {
    add_exhausts(effects, frame);
    add_explosions(effects, frame);
    upload_streaks(effects, &effects->glows);

    vec3s light = glms_vec3_muladds(scene->sun_colour, 0.4f,
                                    glms_vec3_muladds(scene->sky_light, 0.7f, scene->horizon));
    add_droplets(effects, frame,
                 &(DropletStyle){PARTICLE_RAIN, 0.6f, 0.55f + 0.1f * scene->overcast,
                                 0.028f + 0.035f * scene->overcast},
                 light);
    add_droplets(effects, frame, &(DropletStyle){PARTICLE_SPRAY, 0.55f, 0.85f, 0.014f}, light);
    for (int i = 0; frame->show_aim && i < ARRAY_COUNT(pens); i++)
        add_aim(effects, frame, &pens[i]);
    upload_streaks(effects, &effects->droplets);
}

void effects_pass_update(EffectsPass *effects, const DrawContext *context, float view_area) {
    update_decals(&effects->decals, context->builder, context->frame);
    update_splashes(&effects->splashes, context->builder, context->frame);
    update_billboards(effects, context, view_area);
    update_streaks(effects, context->frame, &context->scene);
}

void effects_pass_draw_decals(const EffectsPass *effects, const DrawContext *context) {
    programs_use(context->programs, &effects_programs[PROGRAM_DECAL]);
    mesh_draw(&effects->decals);
}

void effects_pass_draw(const EffectsPass *effects, const DrawContext *context) {
    if (context->variant != VARIANT_AIR) return;
    programs_use(context->programs, &effects_programs[PROGRAM_SPLASH]);
    mesh_draw(&effects->splashes);
    programs_use(context->programs, &effects_programs[PROGRAM_BILLBOARD]);
    mesh_draw(&effects->billboards);
    programs_use(context->programs, &effects_programs[PROGRAM_STREAK]);
    mesh_draw(&effects->glows);
    if (!context->is_reflection) mesh_draw(&effects->droplets);
}

void effects_pass_free(EffectsPass *effects) {
    mesh_free(&effects->decals);
    mesh_free(&effects->splashes);
    mesh_free(&effects->billboards);
    mesh_free(&effects->glows);
    mesh_free(&effects->droplets);
}
