/* The light of a frame: the sun or moon, the sky and the fog for an hour and a weather, and the
 * point lights of explosions and exhausts. */
#include "render/light/lighting.h"
#include "base/array.h"
#include "render/bodies/bodies.h"

/* The light at one height of the sun, painted by eye; the hours between are blends. */
typedef struct {
    float sun_height; /* the sine of its elevation */
    vec3s sun, cloud_light, zenith, horizon, glow, sky_light;
} Palette;

/* Below this the moon takes over. Both are dark there, so no shadow jumps. */
#define DUSK (-0.1f)

/* clang-format off */
static const Palette palettes[] = {
    /*      sun or moon            on the clouds          zenith                    horizon                   round the sun          from the sky */
    {-0.3f, {{0.36f, 0.52f, 0.85f}}, {{0.13f, 0.18f, 0.28f}}, {{0.003f, 0.011f, 0.042f}}, {{0.024f, 0.056f, 0.125f}}, {{0.025f, 0.045f, 0.08f}}, {{0.16f, 0.25f, 0.54f}}},
    {DUSK,  {{0, 0, 0}},             {{0, 0, 0}},             {{0.012f, 0.04f, 0.16f}},  {{0.16f, 0.13f, 0.24f}},   {{0, 0, 0}},             {{0.2f, 0.25f, 0.54f}}},
    {-0.02f,{{0.55f, 0.18f, 0.08f}}, {{0.70f, 0.15f, 0.1f}},  {{0.008f, 0.075f, 0.26f}}, {{0.25f, 0.15f, 0.2f}},    {{1.40f, 0.33f, 0.0f}},  {{0.28f, 0.35f, 0.66f}}},
    {0.08f, {{3.10f, 1.35f, 0.38f}}, {{1.30f, 0.36f, 0.09f}}, {{0.002f, 0.09f, 0.32f}},  {{0.25f, 0.17f, 0.19f}},   {{2.60f, 0.56f, 0.0f}} , {{0.29f, 0.39f, 0.68f}}},
    {0.22f, {{3.10f, 1.95f, 0.76f}}, {{1.35f, 0.84f, 0.36f}}, {{0.006f, 0.14f, 0.4f}},   {{0.3f, 0.38f, 0.52f}},    {{1.75f, 0.62f, 0.08f}},  {{0.26f, 0.38f, 0.64f}}},
    {0.4f,  {{2.60f, 1.92f, 1.02f}}, {{1.28f, 1.02f, 0.66f}}, {{0.014f, 0.15f, 0.48f}},  {{0.33f, 0.5f, 0.72f}},    {{0.80f, 0.42f, 0.14f}}, {{0.23f, 0.36f, 0.64f}}},
    {0.6f,  {{2.05f, 1.68f, 1.14f}}, {{1.16f, 1.05f, 0.87f}}, {{0.022f, 0.145f, 0.53f}}, {{0.38f, 0.59f, 0.84f}},   {{0.50f, 0.42f, 0.27f}}, {{0.23f, 0.36f, 0.66f}}},
};
/* clang-format on */

typedef struct {
    float sunshine, overcast, brightness, fog, wetness;
} WeatherLight;

static const WeatherLight weather_lights[WEATHER_COUNT] = {
    [WEATHER_SHOWER] = {0.97f, 0, 1, 0.0006f, 0.4f},
    [WEATHER_CLEAR] = {1, 0, 1, 0.0004f, 0},
    [WEATHER_RAIN] = {0.32f, 0.85f, 0.95f, 0.0032f, 0.85f},
    [WEATHER_STORM] = {0.14f, 1, 0.66f, 0.004f, 1},
};

/* Lush and dry turf, and the beach's sand. */
static const vec3s land_colours[GROUND_COUNT][3] = {
    [GROUND_GRASS] = {{{0.088f, 0.175f, 0.04f}},
                      {{0.2f, 0.255f, 0.062f}},
                      {{0.49f, 0.365f, 0.205f}}},
    [GROUND_DESERT] = {{{0.44f, 0.23f, 0.09f}}, {{0.56f, 0.35f, 0.16f}}, {{0.54f, 0.37f, 0.2f}}},
};

/* It rises at about 5:45 behind the launcher, passes on the left, and sets at 19:15 beyond the
 * pond. A true sun would stand high and ahead for most of the day, which flattens every form. So
 * its arc is pressed down, and swung round towards the opening view's shoulder. */
static vec3s sun_at(float hour) {
    const float noon = 12.5f, tilt = 0.62f, lift = 0.16f, compass = 0.42f;
    const float flattening = 0.52f, swing = 0.82f;
    float angle = (hour - noon) * GLM_PIf / 12;
    vec3s arc = glms_vec3_normalize(
        (vec3s){{-sinf(tilt) * cosf(angle), cosf(tilt) * cosf(angle) + lift, -sinf(angle)}});
    float day = fmaxf(arc.y, 0), height = arc.y / (1 + flattening * day);
    float bearing = atan2f(-arc.x, -arc.z) + compass + swing * day * day * (1.6f - 0.6f * day);
    float level = sqrtf(1 - height * height);
    return (vec3s){{-level * sinf(bearing), height, -level * cosf(bearing)}};
}

static vec3s moon_at(float hour) {
    float angle = 0.2f - 0.35f * sinf(hour * GLM_PIf / 12);
    return glms_vec3_normalize(
        (vec3s){{-sinf(angle), 0.2f + 0.06f * cosf(hour * GLM_PIf / 12), -cosf(angle)}});
}

vec3s lighting_refract(vec3s light) {
    const float refractive_index = 1.333f;
    vec2s sine = glms_vec2_divs(on_ground(light), refractive_index);
    return (vec3s){{sine.x, sqrtf(1 - glms_vec2_norm2(sine)), sine.y}};
}

static Palette palette_at(float sun_height) {
    const Palette *low = palettes, *last = &palettes[ARRAY_COUNT(palettes) - 1];
    while (low + 1 < last && low[1].sun_height < sun_height) low++;
    const Palette *high = low + 1;
    float t = glm_percentc(low->sun_height, high->sun_height, sun_height);
    return (Palette){sun_height,
                     glms_vec3_lerp(low->sun, high->sun, t),
                     glms_vec3_lerp(low->cloud_light, high->cloud_light, t),
                     glms_vec3_lerp(low->zenith, high->zenith, t),
                     glms_vec3_lerp(low->horizon, high->horizon, t),
                     glms_vec3_lerp(low->glow, high->glow, t),
                     glms_vec3_lerp(low->sky_light, high->sky_light, t)};
}

static WeatherLight weather_light(const WeatherState *state) {
    WeatherLight air = {0};
    for (int weather = 0; weather < WEATHER_COUNT; weather++) {
        float share = state->share[weather];
        air.sunshine += share * weather_lights[weather].sunshine;
        air.overcast += share * weather_lights[weather].overcast;
        air.brightness += share * weather_lights[weather].brightness;
        air.fog += share * weather_lights[weather].fog;
        air.wetness += share * weather_lights[weather].wetness;
    }
    return air;
}

/* Under cloud a colour of the sky turns to slate, `gain` times as bright as it was. */
static vec3s clouded(vec3s colour, float gain, const WeatherLight *air, float lightning) {
    const vec3s slate = {{0.66f, 1, 1.42f}}, bolt = {{0.3f, 0.32f, 0.45f}};
    float luminance = glms_vec3_dot(colour, (vec3s){{LUMINANCE_WEIGHTS}});
    vec3s grey =
        glms_vec3_scale(glms_vec3_lerp(glms_vec3_scale(slate, luminance), colour, 0.15f), gain);
    return glms_vec3_muladds(
        bolt, lightning,
        glms_vec3_scale(glms_vec3_lerp(colour, grey, air->overcast), air->brightness));
}

/* The clouds are baked under three suns, a third of a turn apart, and turn with the dome. */
static vec3s cloud_sun_mix(vec3s sun, float cloud_turn) {
    float azimuth = atan2f(sun.x, -sun.z) - 2 * GLM_PIf * cloud_turn;
    vec3s mix;
    for (int k = 0; k < 3; k++)
        mix.raw[k] =
            (1 + 1.5f * (1 - sun.y * sun.y) * cosf(azimuth - 2 * GLM_PIf * (float)k / 3)) / 3;
    return glms_vec3_maxv(mix, glms_vec3_zero());
}

static void describe_daylight(SceneUniforms *scene, const Frame *frame) {
    const WeatherState *state = &frame->world->weather;
    vec3s sun = sun_at(state->hour);
    Palette palette = palette_at(sun.y);
    WeatherLight air = weather_light(state);
    /* The day dims for the fireworks, which could not otherwise outshine it. */
    float dimming = celebration_share(&frame->world->effects, frame->alpha) *
                    glm_smoothstep(-0.2f, 0.1f, sun.y);
    air.sunshine *= 1 - 0.4f * dimming;
    air.brightness *= 1 - 0.7f * dimming;
    float lightning = frame->reduced_motion ? 0 : state->lightning;

    scene->desert = frame->world->terrain.ground == GROUND_DESERT;
    scene->sun_direction = sun.y > DUSK ? sun : moon_at(state->hour);
    scene->sun_in_water = lighting_refract(scene->sun_direction);
    scene->night = glm_smoothstep(0, 0.15f, DUSK - sun.y);
    scene->overcast = air.overcast;
    scene->wetness = air.wetness * (1 - 0.5f * scene->desert);
    scene->fog_density = air.fog;

    scene->sun_colour = glms_vec3_scale(palette.sun, air.sunshine);
    scene->cloud_light = glms_vec3_scale(palette.cloud_light, air.sunshine * air.brightness);
    scene->sun_glow = glms_vec3_scale(palette.glow, 0.15f + 0.85f * air.sunshine);
    scene->zenith = clouded(palette.zenith, 0.8f, &air, lightning);
    scene->horizon = clouded(palette.horizon, 0.85f, &air, lightning);
    scene->sky_light = clouded(palette.sky_light, 2.1f, &air, lightning);
    const vec3s *land = land_colours[frame->world->terrain.ground];
    scene->lush_colour = glms_vec3_scale(land[0], 1 - 0.25f * air.wetness);
    scene->dry_colour = glms_vec3_scale(land[1], 1 - 0.25f * air.wetness);
    scene->sand_colour = land[2];
    vec3s bounce = glms_vec3_scale(glms_vec3_adds(glms_vec3_add(land[0], land[2]), 0.2f), 0.27f);
    scene->ground_light =
        glms_vec3_mul(bounce, glms_vec3_muladds(scene->sun_colour, fmaxf(scene->sun_direction.y, 0),
                                                scene->sky_light));

    scene->sway_phase = 2 * GLM_PIf * frame_cycle(frame, 9);
    scene->cloud_turn = frame_cycle(frame, 2400);
    scene->ceiling_drift = -frame_cycle(frame, 400);
    scene->cloud_shadow_phases =
        (vec3s){{0.2f - frame_cycle(frame, 72), 0.5f + frame_cycle(frame, 120),
                 0.5f - frame_cycle(frame, 48)}};
    scene->cloud_sun_mix = cloud_sun_mix(scene->sun_direction, scene->cloud_turn);
}

/* --- Point lights. */

static bool flashes(const Event *event) {
    return event_explodes(event) || event->type == EVENT_SURGE;
}

float lighting_flash(const Frame *frame, int index) {
    const Event *recent = frame->world->recent;
    if (frame->reduced_motion || !flashes(&recent[index])) return 0;
    /* In a storm, lightning may take two of a second's three flashes. */
    bool storming = frame->world->weather.share[WEATHER_STORM] > 0;
    uint64_t quiet_ticks = storming ? TICKS_PER_SECOND : TICKS_PER_SECOND / 3;
    for (int i = index - 1; i >= 0 && recent[index].tick - recent[i].tick <= quiet_ticks; i--)
        if (flashes(&recent[i])) return 0;
    float left = fmaxf(1 - seconds_since(&recent[index], frame) / 0.22f, 0);
    return left * left;
}

/* It takes the first that is dark, if either is. */
static void add_point_light(SceneUniforms *scene, vec3s position, float radius, vec3s colour,
                            float power) {
    if (scene->light0_colour.x == 0) {
        scene->light0_position = position;
        scene->light0_radius_squared = radius * radius;
        scene->light0_colour = glms_vec3_scale(colour, power);
    } else if (scene->light1_colour.x == 0) {
        scene->light1_position = position;
        scene->light1_radius_squared = radius * radius;
        scene->light1_colour = glms_vec3_scale(colour, power);
    }
}

/* All the fires share one point light, which swells and sinks smoothly however many there are. */
static void add_fires(SceneUniforms *scene, const Frame *frame) {
    const World *world = frame->world;
    vec3s centre = glms_vec3_zero();
    float total = 0, brightest = 0;
    for (int i = 0; i < world->recent_count; i++) {
        if (!event_explodes(&world->recent[i])) continue;
        float age = seconds_since(&world->recent[i], frame);
        float burn = glm_smoothstep(0, frame->reduced_motion ? 0.35f : 0.08f, age) *
                     (1 - glm_smoothstep(0.2f, 1.4f, age));
        float power = (frame->reduced_motion ? 3.0f : 15.0f) * burn + 14 * lighting_flash(frame, i);
        vec3s fire = world->recent[i].position;
        fire.y += 0.4f + 1.2f * age;
        centre = glms_vec3_muladds(fire, power, centre);
        total += power;
        brightest = fmaxf(brightest, power);
    }
    if (total > 0)
        add_point_light(scene, glms_vec3_divs(centre, total), 1, (vec3s){{1, 0.42f, 0.12f}},
                        brightest);
}

/* A depth charge lights the bed round it. */
static void add_surges(SceneUniforms *scene, const Frame *frame) {
    for (int i = 0; i < frame->world->recent_count; i++) {
        const Event *event = &frame->world->recent[i];
        float flash = event->type == EVENT_SURGE ? lighting_flash(frame, i) : 0;
        if (flash > 0) add_point_light(scene, event->position, 1, SURGE_COLOUR, 11 * flash);
    }
}

/* The first four. They are lit from dusk, and in a storm. */
static void describe_lanterns(SceneUniforms *scene, const Frame *frame) {
    const float nowhere = 1000, power = 2.1f;
    const Terrain *terrain = &frame->world->terrain;
    scene->lantern_x = glms_vec4_broadcast(nowhere);
    for (int i = 0, count = 0; i < terrain->level.structure_count && count < 4; i++) {
        if (terrain->level.structures[i].kind != STRUCTURE_LANTERN) continue;
        vec3s flame = lantern_flame(terrain, &terrain->level.structures[i]);
        scene->lantern_x.raw[count] = flame.x;
        scene->lantern_z.raw[count++] = flame.z;
        scene->lantern_height = glm_lerp(scene->lantern_height, flame.y, 1 / (float)count);
    }
    float dusk = 1 - glm_smoothstep(0, 0.2f, sun_at(frame->world->weather.hour).y);
    scene->lantern_power = power * fmaxf(dusk, 0.4f * frame->world->weather.share[WEATHER_STORM]);
}

void lighting_describe(SceneUniforms *scene, const Frame *frame) {
    const World *world = frame->world;
    describe_daylight(scene, frame);
    scene->light0_radius_squared = scene->light1_radius_squared = 1;
    describe_lanterns(scene, frame);
    add_fires(scene, frame);
    add_surges(scene, frame);
    for (int i = 0; i < world->missile_count; i++)
        if (missile_has_motor(&world->missiles[i]))
            add_point_light(scene, missile_nozzle(missile_transform(&world->missiles[i], frame)),
                            0.45f, (vec3s){{1, 0.5f, 0.17f}}, 0.5f + 3 * scene->night);
}
