/* Skins sim/splash.h: each crown's wall, the tubes of its lip, fingers and jet, the spray
 * round them, and the cavity under it. They are meshed afresh for each frame, as finely as their
 * size in the view deserves. */
#include "base/array.h"
#include "render/effects/effects_private.h"
#include "sim/pond.h"

/* Whiteness is how full of air the water is. Strength is how much of a sheet is left untorn. */
const VertexLayout splash_layout = {
    sizeof(Vertex),
    .attributes = {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_VERTEX(Vertex, uv),
                   PER_VERTEX(Vertex, whiteness), PER_VERTEX(Vertex, strength)}};

typedef struct {
    float least_pixels; /* of a splash's size */
    int columns_to_a_finger, wall_rows, tube_sides, rings_to_a_bead;
} SplashDetail;

static const SplashDetail details[] = {{70, 7, 10, 8, 4}, {22, 3, 5, 5, 3}, {9, 2, 3, 4, 2}};

enum { MOST_COLUMNS = 7 * 22, MOST_RINGS = 2 * 5 * (LIGAMENT_CAPACITY + 1) };

typedef struct {
    const Splash *splash;
    const SplashDetail *detail;
    float time, age; /* the age is a share of the crown's life */
    /* From afar its glints run together into white, and clear water would be lost. */
    float paleness;
    int columns;
    CrownSection sections[MOST_COLUMNS];
} Crown;

/* NULL if it is too small to see. */
static const SplashDetail *detail_for(const Splash *splash, const DrawContext *context) {
    float pixels = pixels_across(context, splash->centre, splash->size);
    if (context->quality == QUALITY_LOW) pixels = fminf(pixels / 2.5f, details[0].least_pixels - 1);
    for (const SplashDetail *detail = details; detail < details + ARRAY_COUNT(details); detail++)
        if (pixels >= detail->least_pixels) return detail;
    return NULL;
}

static bool measure_crown(Crown *crown, const Splash *splash, const DrawContext *context) {
    crown->splash = splash;
    crown->detail = detail_for(splash, context);
    if (!crown->detail) return false;
    crown->time = splash_time(splash, seconds_old(splash->age, context->frame));
    crown->age = crown->time / CROWN_TIME;
    float range = glms_vec3_distance(splash->centre, context->frame->view.eye);
    crown->paleness =
        glm_smoothstep(0, 1, (range - 2.5f * splash->size) / (1.5f + 10 * splash->size));
    crown->columns = splash->finger_count * crown->detail->columns_to_a_finger;
    for (int i = 0; i < crown->columns && crown->age < 1; i++)
        crown->sections[i] = splash_crown(splash, crown->time, (float)i / (float)crown->columns);
    return crown->time > 0;
}

/* Seen from outside, a patch's columns run to the right, which is against the turns. */
static const CrownSection *section_at(const Crown *crown, int column) {
    return &crown->sections[(crown->columns - column) % crown->columns];
}

static vec3s bezier(const vec3s points[4], float t) {
    vec3s a = glms_vec3_lerp(points[0], points[1], t), b = glms_vec3_lerp(points[1], points[2], t),
          c = glms_vec3_lerp(points[2], points[3], t);
    return glms_vec3_lerp(glms_vec3_lerp(a, b, t), glms_vec3_lerp(b, c, t), t);
}

/* The wall curves up out of the pond, and flares like a trumpet. It is fluted under the fingers. */
static Vertex wall_vertex(const void *shape, int column, int row) {
    const Crown *crown = shape;
    const Splash *splash = crown->splash;
    const CrownSection *section = section_at(crown, column);
    float up = (float)row / (float)crown->detail->wall_rows;
    vec3s outward = glms_vec3_sub(section->foot, splash->centre);
    vec3s points[4] = {glms_vec3_muladds(outward, 0.45f, section->foot),
                       glms_vec3_muladds(outward, -0.18f, section->foot),
                       glms_vec3_lerp(section->foot, section->lip, 0.12f), section->lip};
    points[0].y = -0.07f * splash->size;
    points[1].y = 0.05f * section->lip.y;
    points[2].y = 0.68f * section->lip.y;
    float between = (float)column / (float)crown->detail->columns_to_a_finger;
    float flute = cosf(2 * GLM_PIf * between) * up * (1 - up);
    /* Air is churned in at its foot, under its lip, and all over in the first instant. */
    float air = 0.5f * (1 - up) * (1 - up) + 0.95f * up * up * up + 0.5f / (1 + 30 * crown->age);
    /* It tears first under the lip, where it is thinnest. Its foot frays into the pond. */
    float thinness = up * up * (1 - up);
    float torn = glm_smoothstep(-0.1f, 1.05f, crown->age) * (0.4f + 4.6f * thinness) + 0.14f * up +
                 glm_smoothstep(0.65f, 1, 1 - up) * 0.75f;
    return (Vertex){.position = glms_vec3_muladds(outward, 0.075f * flute, bezier(points, up)),
                    .uv = {{(float)column / (float)crown->columns, up - 0.8f * crown->age}},
                    .whiteness = fminf(splash->size + 0.3f, 1) * air + 0.12f * crown->paleness,
                    .strength = 1 - torn};
}

static Vertex lip_vertex(const void *shape, int column, int row) {
    const Crown *crown = shape;
    const CrownSection *section = section_at(crown, column);
    vec3s outward = glms_vec3_normalize(glms_vec3_sub(section->foot, crown->splash->centre));
    vec3s ring = around((float)row / (float)crown->detail->tube_sides - 0.25f);
    vec3s offset = glms_vec3_muladds(GLMS_YUP, ring.z, glms_vec3_scale(outward, ring.x));
    /* Once the wall has torn, the lip parts into drops, which dwindle. */
    float gap = glm_clamp_zo(0.5f + 1.6f * noise(17 * outward.x, 17 * outward.z));
    float left = glm_clamp_zo(1 + 6 * (0.6f - 0.22f * gap - crown->age));
    float radius = 1.45f * section->lip_radius * sqrtf(left);
    return (Vertex){.position = glms_vec3_muladds(offset, radius, section->lip),
                    .uv = {{(float)column / (float)crown->columns, 0.02f * ring.x - crown->age}},
                    .whiteness = 0.6f + 0.3f * crown->paleness,
                    .strength = 1 - 0.75f * crown->age};
}

/* --- A ligament's skin: a surface of revolution through rings. */

typedef struct {
    struct {
        vec3s centre;
        float radius;
    } rings[MOST_RINGS];
    int count, sides;
    vec3s across[2];
    float size, time, paleness;
    float foot; /* the radius that it gains as it flares into the pond */
} Tube;

static void add_ring(Tube *tube, vec3s centre, float radius) {
    float height = fmaxf(centre.y, 0) / tube->size;
    tube->rings[tube->count].centre = centre;
    tube->rings[tube->count++].radius =
        radius + tube->foot / glm_pow2(1 + height * (3 + 22 * height));
}

static Vertex tube_vertex(const void *shape, int column, int row) {
    const Tube *tube = shape;
    float turns = (float)column / (float)tube->sides, radius = tube->rings[row].radius;
    vec3s ring = around(turns), centre = tube->rings[row].centre;
    vec3s offset =
        glms_vec3_muladds(tube->across[1], ring.z, glms_vec3_scale(tube->across[0], ring.x));
    float height = centre.y / tube->size;
    float carried = height / (0.35f + tube->time); /* which keeps pace with the water */
    float aeration = glm_smoothstep(0.1f, 0.5f, tube->size);
    /* A jet is ribbed along its length and twisted, and a large one boils with lumps. */
    if (tube->foot > 0)
        radius *= 1 +
                  0.3f * noise(1.3f * ring.x + 1.6f * height + 7,
                               1.3f * ring.z + 0.9f * height - 2 * tube->time) +
                  0.6f * aeration * noise(2.2f * ring.x + 5 * carried, 2.2f * ring.z - 6 * carried);
    return (Vertex){.position = glms_vec3_muladds(offset, radius, centre),
                    .uv = {{0.13f * ring.x + 0.08f * ring.z, 1.6f * carried}},
                    .whiteness =
                        0.1f + 0.25f * tube->paleness + (tube->foot > 0 ? 0.2f * aeration : 0.5f),
                    .strength = 1};
}

/* A bead's side, from its equator at 0 to the neck at 1. */
static float bulge(float radius, float neck, float along) {
    float round = 1 - along * along;
    return glm_lerp(neck, radius, round * sqrtf(round));
}

static void add_segment(Tube *tube, const Bead *from, const Bead *to, int rings) {
    float length = glms_vec3_distance(from->centre, to->centre) + 1e-6f;
    float mean = (from->radius + to->radius) / 2;
    /* Beads that are close together have no room for a neck. */
    float neck =
        glm_lerp(mean, to->neck * mean / to->radius, glm_smoothstep(1.2f, 3, length / mean));
    float reach = fminf(0.46f, 3 * mean / length);
    for (int i = 0; i < 2 * rings - 1; i++) {
        bool is_leaving = i < rings;
        float along = (float)(is_leaving ? i : 2 * rings - 1 - i) / (float)(rings - 1);
        add_ring(tube,
                 glms_vec3_lerp(from->centre, to->centre,
                                is_leaving ? reach * along : 1 - reach * along),
                 bulge(is_leaving ? from->radius : to->radius, neck, along));
    }
}

static void add_ligament(MeshBuilder *builder, const Crown *crown, int index) {
    Ligament ligament;
    splash_ligament(crown->splash, crown->time, index, &ligament);
    const Bead *root = ligament.beads, *tip = root, *end = root + ligament.count;
    if (ligament.count == 0) return;
    while (tip + 1 < end && tip[1].neck > 0) tip++;
    while (root < tip && root[1].centre.y < -root[1].radius) root++;
    if (tip->centre.y < -tip->radius) return;

    bool is_jet = index == crown->splash->finger_count;
    const SplashDetail *detail = crown->detail;
    vec3s axis = glms_vec3_normalize(glms_vec3_sub(end[-1].centre, ligament.beads[0].centre));
    Tube tube;
    tube.count = 0;
    tube.sides = detail->tube_sides * (is_jet ? 2 : 1);
    tube.size = crown->splash->size;
    tube.time = crown->time;
    tube.paleness = crown->paleness;
    tube.foot = is_jet ? 0.3f * fminf(0.5f * fmaxf(tip->centre.y, 0), tube.size) : 0;
    tube.across[0] = glms_vec3_normalize(glms_vec3_cross(axis, (vec3s){{0.6f, -0.1f, 0.8f}}));
    tube.across[1] = glms_vec3_cross(axis, tube.across[0]);
    for (const Bead *bead = root; bead < tip; bead++)
        add_segment(&tube, bead, bead + 1, detail->rings_to_a_bead);
    for (int i = 0; i <= detail->rings_to_a_bead; i++) {
        vec3s cap = around(0.245f * (float)i / (float)detail->rings_to_a_bead);
        add_ring(&tube, glms_vec3_muladds(axis, cap.z * tip->radius, tip->centre),
                 cap.x * tip->radius);
    }
    builder_add_patch(builder, &(Patch){tube.sides, tube.count - 1, true, tube_vertex, &tube});
}

/* --- Spray, whose `uv` is in metres. A large splash has a fringe of it over its crown, a surge at
 * its foot, and a plume round its jet. */

enum { SPRAY_COLUMNS = 28, SPRAY_ROWS = 4 };
#define SMALLEST_SPRAYING_SPLASH 0.3f
#define PLUME_TIME 1.05f

static float spray_strength(const Splash *splash) {
    return glm_smoothstep(SMALLEST_SPRAYING_SPLASH, 0.7f, splash->size);
}

static Vertex fringe_vertex(const void *shape, int column, int row) {
    const Crown *crown = shape;
    const CrownSection *section = section_at(crown, column * crown->columns / SPRAY_COLUMNS);
    float up = (float)row / SPRAY_ROWS, turns = (float)column / SPRAY_COLUMNS;
    float along = 0.65f + up * (1.15f - 0.5f * crown->age);
    return (Vertex){
        glms_vec3_muladds(glms_vec3_sub(section->lip, section->foot), along, section->foot),
        .uv = {{4 * turns, 0.7f * up - 0.5f * crown->time}}, .whiteness = 0.55f,
        .strength = spray_strength(crown->splash) * 3.5f * up * glm_pow2(1 - up) *
                    (1 - glm_smoothstep(0.25f, 0.8f, crown->age))};
}

/* The crown falls back as a ring of white water, which rolls outwards. */
static Vertex surge_vertex(const void *shape, int column, int row) {
    const Crown *crown = shape;
    const Splash *splash = crown->splash;
    float up = (float)row / SPRAY_ROWS, turns = (float)column / SPRAY_COLUMNS;
    float age = glm_clamp_zo(glm_percent(JET_START, SPLASH_TIME, crown->time));
    float swell = 6.75f * age * glm_pow2(1 - age);
    vec3s outward = around(-turns);
    float height = 0.36f * swell * up * (1 + noise(3 * outward.x + age, 3 * outward.z));
    vec3s offset = glms_vec3_scale(outward, 0.4f + 0.62f * sqrtf(age) + height * (2 * up - 1.5f));
    offset.y = height - 0.02f;
    return (Vertex){glms_vec3_muladds(offset, splash->size, splash->centre),
                    .uv = {{8 * turns, 1.1f * up - 0.6f * crown->time}},
                    .whiteness = 0.05f + 0.8f * up,
                    .strength = spray_strength(splash) * swell * (1 - up) * (0.62f + 1.5f * up)};
}

/* The plume is a sheaf of feathers. The first sleeves the jet, and the rest splay out from it. */
enum { FEATHERS = 8, FEATHER_COLUMNS = 8, FEATHER_ROWS = (JET_BEADS - 1) / 2 };

typedef struct {
    const Splash *splash;
    Ligament jet;
    float age;
    int index;
} Feather;

static Vertex feather_vertex(const void *shape, int column, int row) {
    const Feather *feather = shape;
    const Splash *splash = feather->splash;
    float up = (float)row / FEATHER_ROWS, turns = (float)column / FEATHER_COLUMNS;
    float rank = (float)feather->index / FEATHERS, age = feather->age;
    vec3s centre = feather->jet.beads[2 * row].centre;
    vec3s splay = around(0.382f * (float)feather->index + splash->centre.x);
    centre = glms_vec3_muladds(splay, splash->size * sqrtf(rank * age) * up * (0.35f + 0.6f * up),
                               centre);
    centre.y *= 1.12f - 0.62f * rank;
    float girth =
        (0.12f + 0.2f * age) * (1 - 0.45f * sqrtf(rank)) * sqrtf(fminf(3 * (1.01f - up), 1));
    float strength = (feather->index ? 3.1f * up * (1.12f - up) : 0.35f + 0.55f * up) *
                     glm_smoothstep(0, 0.25f, centre.y) * (1 - glm_smoothstep(0.2f, 1.05f, age));
    return (Vertex){glms_vec3_muladds(around(-turns), splash->size * girth, centre),
                    .uv = {{0.9f * turns + 7 * rank, 2.6f * up - 0.5f * age}},
                    .whiteness = 0.15f + 0.5f * up, .strength = spray_strength(splash) * strength};
}

static void add_spray(MeshBuilder *builder, const Crown *crown, Quality quality) {
    const Splash *splash = crown->splash;
    builder_add_patch(builder, &(Patch){SPRAY_COLUMNS, SPRAY_ROWS, true, surge_vertex, crown});
    if (crown->age < 1 && quality == QUALITY_HIGH)
        builder_add_patch(builder, &(Patch){SPRAY_COLUMNS, SPRAY_ROWS, true, fringe_vertex, crown});
    Feather feather = {splash, .age = (crown->time - JET_START) / PLUME_TIME};
    splash_ligament(splash, crown->time, splash->finger_count, &feather.jet);
    if (feather.jet.count == 0 || feather.age >= 1) return;
    for (; feather.index < FEATHERS; feather.index += quality == QUALITY_HIGH ? 1 : 2)
        builder_add_patch(builder,
                          &(Patch){FEATHER_COLUMNS, FEATHER_ROWS, true, feather_vertex, &feather});
}

/* A shock's wave: a low, ragged bank of spray that leans the way that it runs. */
enum { WAVE_COLUMNS = 96 };
#define WAVE_HEIGHT 0.75f

typedef struct {
    const Fire *fire;
    const Frame *frame;
} Wave;

static Vertex wave_vertex(const void *shape, int column, int row) {
    const Wave *wave = shape;
    float turns = -(float)column / WAVE_COLUMNS, up = (float)row / SPRAY_ROWS;
    ShockPoint point = shock_point(wave->fire, wave->frame, turns);
    float crest = 1 + 0.7f * noise(6 * point.outward.x, 6 * point.outward.z);
    float height = WAVE_HEIGHT * point.strength * crest;
    vec3s position =
        glms_vec3_muladds(point.outward, height * (2.2f * up * up - 1.6f * up), point.place);
    position.y = height * up - 0.01f;
    return (Vertex){position, .uv = {{24 * turns, 1.6f * up}}, .whiteness = 0.1f + 0.9f * up,
                    .strength = fminf(2 * point.strength, 1) * (0.72f + 1.1f * up) * (1 - up)};
}

static void add_sprays(MeshBuilder *builder, const DrawContext *context) {
    const Effects *effects = &context->world->effects;
    Crown crown;
    for (const Splash *it = effects->splashes; it < effects->splashes + effects->splash_count; it++)
        if (spray_strength(it) > 0 && measure_crown(&crown, it, context))
            add_spray(builder, &crown, context->quality);
    for (const Fire *fire = effects->fires; fire < effects->fires + effects->fire_count; fire++)
        if (shock_is_seen(fire, context->frame))
            builder_add_patch(builder, &(Patch){WAVE_COLUMNS, SPRAY_ROWS, true, wave_vertex,
                                                &(Wave){fire, context->frame}});
}

/* --- A depth charge's dome: white water that heaves up in lumps, tears into spray, and falls. */

#define DOME_SECONDS 1.0f
#define DOME_RADIUS 1.0f
#define DOME_HEIGHT 0.85f

typedef struct {
    vec3s centre;
    float age;
    int columns, rows;
} Dome;

static Vertex dome_vertex(const void *shape, int column, int row) {
    const Dome *dome = shape;
    float age = dome->age, up = (float)row / (float)dome->rows;
    float turns = -(float)column / (float)dome->columns;
    vec3s outward = glms_vec3_scale(around(turns), 1 - up * sqrtf(up));
    float lumps = noise(4.5f * outward.x + dome->centre.x, 4.5f * outward.z + dome->centre.z);
    float bell = up * (2 - up), rise = 2.6f * sqrtf(age) * (1 - age); /* which peaks at 1 */
    vec3s position = glms_vec3_muladds(outward, DOME_RADIUS * (0.7f + 0.6f * age), dome->centre);
    position.y = DOME_HEIGHT * rise * bell * (1 + (0.1f + 0.35f * age) * lumps) - 0.03f;
    return (Vertex){position, .uv = {{2 * turns, 5 * (up - 0.6f * age)}},
                    .whiteness = 0.3f + 0.5f * up + 0.3f * age + 0.25f * lumps,
                    .strength = fminf(0.3f + 4 * up, 0.9f) *
                                (1 - glm_smoothstep(0, 1, age * (1 + 0.5f * up)))};
}

static void add_domes(MeshBuilder *builder, const Frame *frame) {
    const World *world = frame->world;
    int rows = frame->quality == QUALITY_LOW ? 6 : 14;
    for (const Event *event = world->recent; event < world->recent + world->recent_count; event++) {
        Dome dome = {event->position, seconds_since(event, frame) / DOME_SECONDS, 4 * rows, rows};
        if (event->type == EVENT_SURGE && dome.age < 1)
            builder_add_patch(builder, &(Patch){dome.columns, dome.rows, true, dome_vertex, &dome});
    }
}

/* --- The cavity: a funnel of air that plunges, is pinched at the waist, and snaps back up. */

typedef struct {
    const Splash *splash;
    const Ripple *swell;
    float age, depth;
    int columns, rows;
} Cavity;

/* Its radius, in sizes of the splash, at a share of the way up from its round foot. */
static float cavity_radius(float age, float up) {
    float foot = fminf(2 * up, 1), funnel = 0.75f * (sqrtf(foot * (2 - foot)) + up * up * up);
    float waist = 1 - glm_smoothstep(0.3f, 0.85f, age) / (1 + 22 * glm_pow2(up - 0.42f));
    float collapse = 1 - glm_smoothstep(0.75f, 1, age) * (1 - up * up);
    return (0.1f + 0.24f * sqrtf(age)) * funnel * waist * collapse;
}

static Vertex cavity_vertex(const void *shape, int column, int row) {
    const Cavity *cavity = shape;
    const Splash *splash = cavity->splash;
    float up = (float)row / (float)cavity->rows, turns = -(float)column / (float)cavity->columns;
    up *= up * (2 - up); /* more rows where it is roundest */
    float age = cavity->age, closing = glm_smoothstep(0.75f, 1, age);
    vec3s outward = around(turns);
    float lumps = noise(4 * up - 3 * age + outward.x, 2 * outward.z + 9 * splash->size);
    float radius = splash->size * cavity_radius(age, up) * (1 + 0.2f * lumps);
    float plunged = 1 - glm_pow2(glm_pow2(1 - age));
    float down = cavity->depth * plunged * (1 - up) * (1 - 0.6f * closing * up);
    vec3s position = glms_vec3_muladds(outward, radius, splash->centre);
    position = glms_vec3_muladds((vec3s){{splash->lean.x, -1, splash->lean.y}}, down, position);
    /* Its mouth meets the wave that the splash has raised. */
    position.y += up * up * fmaxf(swell_height(cavity->swell, position), 0);
    return (Vertex){position, .uv = {{turns, up + age}}, .whiteness = 0.35f + 0.55f * age,
                    .strength = 1 - closing * closing};
}

static void add_cavity(MeshBuilder *builder, const Splash *splash, const DrawContext *context) {
    const SplashDetail *detail = detail_for(splash, context);
    float age = splash_time(splash, seconds_old(splash->age, context->frame)) / CAVITY_TIME;
    if (!detail || age <= 0 || age >= 1 || splash->size < SMALLEST_PARTING_SPLASH) return;
    Cavity cavity = {splash,
                     context->world->swell,
                     age,
                     splash_cavity_depth(splash, &context->world->terrain),
                     3 * detail->tube_sides,
                     2 * detail->wall_rows};
    builder_add_patch(builder, &(Patch){cavity.columns, cavity.rows, true, cavity_vertex, &cavity});
}

void splashes_update(EffectsPass *effects, const DrawContext *context) {
    MeshBuilder *builder = context->builder;
    const Splash *first = context->world->effects.splashes;
    const Splash *end = first + context->world->effects.splash_count;
    Crown crown;
    for (const Splash *splash = first; splash < end; splash++)
        if (measure_crown(&crown, splash, context) && crown.age < 1)
            builder_add_patch(builder, &(Patch){crown.columns, crown.detail->wall_rows, true,
                                                wall_vertex, &crown});
    add_domes(builder, context->frame);
    builder_upload(builder, &effects->sheets, &splash_layout);

    for (const Splash *splash = first; splash < end; splash++) {
        if (!measure_crown(&crown, splash, context)) continue;
        if (crown.age < 1)
            builder_add_patch(builder, &(Patch){crown.columns, crown.detail->tube_sides, true,
                                                lip_vertex, &crown});
        /* The coarsest have only their jets. */
        bool has_fingers = crown.detail->rings_to_a_bead > 2;
        for (int i = has_fingers ? 0 : splash->finger_count; i < splash_ligament_count(splash); i++)
            add_ligament(builder, &crown, i);
    }
    builder_upload(builder, &effects->ligaments, &splash_layout);

    if (context->quality != QUALITY_LOW) add_sprays(builder, context);
    builder_upload(builder, &effects->sprays, &splash_layout);

    for (const Splash *splash = first; splash < end; splash++) add_cavity(builder, splash, context);
    builder_upload(builder, &effects->cavities, &splash_layout);
}
