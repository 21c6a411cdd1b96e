#include "audio/ambience.h"

#include "audio/cues.h"
#include "base/integers.h"
#include "sim/pond.h"

/* --- From the world, on the game's thread */

#define STORM_DROP_RATE 480.0f
#define HEAVIEST_RAIN 1.3f
#define LAPPING_REACH 3.5f
#define SPOUT_REACH 3.0f
/* The shore is listened to at this many places, this far out, where the waves have not yet died. */
enum { SHORE_PLACES = 48 };
#define OFFSHORE 0.3f
/* In m/s: the rise of a wave, and the way of a hull, that lap at full strength. */
#define BRISK_RISE 0.05f
#define BRISK_HULL 0.9f
#define FAINTEST_LAPPING 0.02f
/* The ear goes under over this many metres of height. */
#define EAR_HEIGHT 0.06f

static void add_lapping(float power[SOUND_CHANNELS], const View *view, vec3s place, float level) {
    Gains gains = pan_gains(spatialise(view, place, LAPPING_REACH));
    for (int ear = 0; ear < SOUND_CHANNELS; ear++) power[ear] += glm_pow2(level * gains.bus[ear]);
}

/* A wave is heard as it climbs, and hardly as it drains. */
static void hear_shore(float power[SOUND_CHANNELS], const World *world, const View *view) {
    const Level *level = &world->terrain.level;
    int stride = int_max(level->corner_count / SHORE_PLACES, 1);
    for (const Outline *outline = level->outlines; outline < level->outlines + level->outline_count;
         outline++)
        for (int i = 0; i < outline->count; i += stride) {
            vec2s corner = outline_corner(level, outline, i);
            vec2s along = glms_vec2_sub(outline_corner(level, outline, i + 1), corner);
            vec3s across = glms_vec3_scale_as((vec3s){{-along.y, 0, along.x}}, OFFSHORE);
            vec3s place = {{corner.x + across.x, 0, corner.y + across.z}};
            if (!terrain_is_water(&world->terrain, place.x, place.z))
                place = glms_vec3_muladds(across, -2, place);
            float rise = ripple_sample(world->swell, place.x, place.z).rise;
            add_lapping(power, view, place, fmaxf(rise, 0) / BRISK_RISE);
        }
}

static void hear_hulls(float power[SOUND_CHANNELS], const Bodies *bodies, const View *view) {
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body->wetness > 0 && body->wetness < 0.95f)
            add_lapping(power, view, body->pose.centre,
                        glms_vec3_norm(body->velocity) / BRISK_HULL * fminf(2 * body->size, 1));
}

static void hear_water(Soundscape *scape, const World *world, const View *view) {
    float power[SOUND_CHANNELS] = {0};
    hear_shore(power, world, view);
    hear_hulls(power, &world->bodies, view);
    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        float level = fmaxf(sqrtf(power[ear]) - FAINTEST_LAPPING, 0);
        scape->lapping[ear] = level / (1 + level);
    }
    const Level *level = &world->terrain.level;
    for (int i = 0; i < level->structure_count && world->settings.life; i++) {
        const Structure *spout = &level->structures[i];
        Placement heard = spatialise(view, at_height(spout->end, 0), SPOUT_REACH);
        if (spout->kind == STRUCTURE_SPOUT && heard.proximity > scape->spout.proximity)
            scape->spout = heard;
    }
    scape->submerged = 1 - glm_smoothstep(-EAR_HEIGHT, 0, view->eye.y);
}

Soundscape soundscape_of(const World *world, const View *view) {
    static const float winds[WEATHER_COUNT] = {[WEATHER_CLEAR] = 0.08f,
                                               [WEATHER_SHOWER] = 0.14f,
                                               [WEATHER_RAIN] = 0.3f,
                                               [WEATHER_STORM] = 1};
    /* It is the drops' powers that add up, so the amplitude is a square root. */
    Soundscape scape = {.rain = fminf(sqrtf(world->weather.rain / STORM_DROP_RATE), HEAVIEST_RAIN)};
    if (world->settings.scene != SCENE_RANGE) return scape;
    for (int weather = 0; weather < WEATHER_COUNT; weather++)
        scape.wind += world->weather.share[weather] * winds[weather];
    scape.leaves = world->terrain.ground == GROUND_GRASS;
    hear_water(&scape, world, view);
    if (world->settings.life) scape.chorus = chorus_at(&world->weather, world->terrain.ground);
    return scape;
}

/* --- To the ears, on the audio thread */

#define WEATHER_SMOOTHING_SECONDS 0.25f
#define WATER_SMOOTHING_SECONDS 0.06f
/* Each of these is so many a second, at full strength. */
#define STORM_PATTER_RATE 130.0f
#define LAPPING_BUBBLE_RATE 16.0f
#define SPOUT_BUBBLE_RATE 55.0f
#define DEEP_BUBBLE_RATE 1.6f

void ambience_init(Ambience *ambience, Random *random) {
    *ambience = (Ambience){.spout = oscillator_make(random)};
    for (int ear = 0; ear < SOUND_CHANNELS; ear++) {
        AmbienceChannel *channel = &ambience->channels[ear];
        Oscillator *noises[] = {&channel->spray,
                                &channel->drumming,
                                &channel->wind,
                                &channel->leaves,
                                &channel->wash,
                                &channel->depths,
                                NULL};
        for (Oscillator **each = noises; *each; each++) **each = oscillator_make(random);
    }
    singers_init(&ambience->singers, random);
    ambience->random = random_seeded(random_bits(random), STREAM_SOUND);
}

static void ease(Soundscape *now, const Soundscape *goal) {
    now->rain = block_smooth(now->rain, goal->rain, WEATHER_SMOOTHING_SECONDS);
    now->wind = block_smooth(now->wind, goal->wind, WEATHER_SMOOTHING_SECONDS);
    now->leaves = block_smooth(now->leaves, goal->leaves, WEATHER_SMOOTHING_SECONDS);
    for (int ear = 0; ear < SOUND_CHANNELS; ear++)
        now->lapping[ear] =
            block_smooth(now->lapping[ear], goal->lapping[ear], WATER_SMOOTHING_SECONDS);
    now->spout.pan = block_smooth(now->spout.pan, goal->spout.pan, WATER_SMOOTHING_SECONDS);
    now->spout.proximity =
        block_smooth(now->spout.proximity, goal->spout.proximity, WATER_SMOOTHING_SECONDS);
    now->submerged = block_smooth(now->submerged, goal->submerged, WATER_SMOOTHING_SECONDS);
}

static bool happens(Random *random, float rate, float seconds) {
    return rate > 0 && random_between(random, 0, 1) < rate * seconds;
}

/* One of the countless drops that tap on leaves, sand and water all round. */
static void cue_patter(Voices *voices, float level) {
    /* Most are far off and faint, and a few are close. */
    float proximity = random_between(&voices->random, 0.4f, 1);
    Placement placement = {random_between(&voices->random, -0.9f, 0.9f),
                           proximity * proximity * proximity};
    float hertz = 1300 * exp2f(random_between(&voices->random, 0, 2.2f));
    Note note = {{WAVE_BANDPASS, hertz, 3}, level, .attack = 2 * BLOCK_SECONDS, .decay = 0.004f};
    voices_start(voices, &note, placement);
}

/* Moving water is mostly heard by its bubbles. Small ones are as many as large ones, by octaves. */
static void cue_gurgle(Voices *voices, Span radii, float level, Placement placement) {
    float radius = radii.low * powf(radii.high / radii.low, random_between(&voices->random, 0, 1));
    float share = random_between(&voices->random, 0.4f, 1);
    Note note = cue_bubble(radius, level * share * share);
    voices_start(voices, &note, placement);
}

/* Light rain is a thin, high hiss. Heavy rain has bigger drops, and gains a body. */
static void render_rain(AmbienceChannel *channel, const Gains *ear, float rain, Playback playback,
                        AudioBlock *block) {
    Timbre spray = {WAVE_BANDPASS, (4600 - 1200 * rain) * playback.rate, 0.6f};
    oscillator_render(&channel->spray, spray, ear, 0.055f * rain * playback.gain, block);
    Timbre drumming = {WAVE_BANDPASS, (1100 - 400 * rain) * playback.rate, 0.55f};
    oscillator_render(&channel->drumming, drumming, ear, 0.04f * rain * sqrtf(rain) * playback.gain,
                      block);
}

/* A gust is both louder and higher. */
static void render_wind(AmbienceChannel *channel, const Gains *ear, float wind, float gust,
                        Playback playback, AudioBlock *block) {
    Timbre timbre = {WAVE_LOWPASS, (330 + 130 * gust) * playback.rate, 0.9f + wind};
    oscillator_render(&channel->wind, timbre, ear,
                      0.035f * wind * (1 + 0.6f * gust) * playback.gain, block);
}

/* Leaves answer only the gusts, and flutter. */
static void render_leaves(AmbienceChannel *channel, const Gains *ear, float wind, float gust,
                          float flutter, Playback playback, AudioBlock *block) {
    float stirred = glm_smoothstep(-0.4f, 0.9f, gust);
    Timbre timbre = {WAVE_BANDPASS, (2300 + 900 * stirred) * playback.rate, 0.7f};
    oscillator_render(&channel->leaves, timbre, ear,
                      0.012f * sqrtf(wind) * stirred * (1 + 0.4f * flutter) * playback.gain, block);
}

/* A brisker wave is brighter, and water never holds one pitch. */
static void render_wash(AmbienceChannel *channel, const Gains *ear, float lapping, float slosh,
                        Playback playback, AudioBlock *block) {
    Timbre timbre = {WAVE_BANDPASS, (420 + 650 * lapping) * exp2f(0.6f * slosh) * playback.rate,
                     2.2f};
    oscillator_render(&channel->wash, timbre, ear,
                      0.04f * lapping * (1 + 0.6f * slosh) * playback.gain, block);
}

static void render_channel(Ambience *ambience, int ear, float squall, Playback playback,
                           Voices *voices, AudioBlock *block) {
    const Soundscape *now = &ambience->now;
    AmbienceChannel *channel = &ambience->channels[ear];
    Random *random = &ambience->random;
    float seconds = BLOCK_SECONDS * playback.rate * playback.gain;
    Gains gains = {0};
    gains.bus[ear] = 1;
    float gust = 0.6f * squall + 0.4f * random_lfo_step(&channel->gusts, seconds / 1.3f, random);
    render_rain(channel, &gains, now->rain * (1 + 0.2f * gust), playback, block);
    render_wind(channel, &gains, now->wind, gust, playback, block);
    render_leaves(channel, &gains, now->wind * now->leaves, gust,
                  random_lfo_step(&channel->flutter, 14 * seconds, random), playback, block);
    float slosh = random_lfo_step(&channel->slosh, 7 * seconds, random);
    render_wash(channel, &gains, now->lapping[ear], slosh, playback, block);
    if (happens(random, LAPPING_BUBBLE_RATE * now->lapping[ear], seconds))
        cue_gurgle(voices, (Span){0.0025f, 0.009f}, 0.03f + 0.09f * now->lapping[ear],
                   (Placement){ear == LEFT ? -0.6f : 0.6f, 0.6f});
    /* The hush that fills the ears under water. */
    oscillator_render(&channel->depths, (Timbre){WAVE_LOWPASS, 190 + 40 * gust, 1.2f}, &gains,
                      0.016f * now->submerged * playback.gain, block);
}

static void render_spout(Ambience *ambience, Playback playback, Voices *voices, AudioBlock *block) {
    Placement placement = ambience->now.spout;
    float seconds = BLOCK_SECONDS * playback.rate * playback.gain;
    float gurgle = random_lfo_step(&ambience->gurgle, 19 * seconds, &ambience->random);
    Gains gains = pan_gains(placement);
    Timbre splatter = {WAVE_BANDPASS, 1900 * exp2f(0.4f * gurgle) * playback.rate, 1.1f};
    float level = placement.proximity > 0 ? 0.012f * (1 + 0.5f * gurgle) * playback.gain : 0;
    oscillator_render(&ambience->spout, splatter, &gains, level, block);
    if (level > 0 && happens(&ambience->random, SPOUT_BUBBLE_RATE, seconds))
        cue_gurgle(voices, (Span){0.0013f, 0.0055f}, 0.085f, placement);
}

void ambience_render(Ambience *ambience, const Soundscape *goal, Playback playback, Voices *voices,
                     AudioBlock *block) {
    const Soundscape *now = &ambience->now;
    ease(&ambience->now, goal);
    Random *random = &ambience->random;
    float seconds = BLOCK_SECONDS * playback.rate * playback.gain;
    float squall = random_lfo_step(&ambience->squalls, seconds / 3.7f, random);
    for (int ear = 0; ear < SOUND_CHANNELS; ear++)
        render_channel(ambience, ear, squall, playback, voices, block);
    render_spout(ambience, playback, voices, block);
    singers_render(&ambience->singers, goal->chorus, playback, random, block);
    if (happens(random, STORM_PATTER_RATE * now->rain, seconds))
        cue_patter(voices, 0.06f + 0.07f * now->rain);
    if (happens(random, DEEP_BUBBLE_RATE * now->submerged, seconds))
        cue_gurgle(voices, (Span){0.006f, 0.016f}, 0.07f,
                   (Placement){random_between(random, -0.7f, 0.7f), 0.7f});
}
