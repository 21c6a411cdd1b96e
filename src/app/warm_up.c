#include "app/warm_up.h"

#include "base/array.h"
#include "sim/pond.h"

#include <stdlib.h>

typedef enum { FROM_THE_VIEW, FROM_BELOW, FROM_THE_WATERLINE, CLOSE_UP, OVER_A_PICTURE } Vantage;

/* The likeliest first. */
static const struct {
    Vantage vantage;
    Weather weather;
    float hour;
    bool has_impacts;
    float slide_fade;
} scenes[] = {
    {FROM_THE_VIEW, WEATHER_CLEAR, .hour = STANDARD_HOUR, .has_impacts = true},
    {FROM_THE_VIEW, WEATHER_STORM, .hour = STANDARD_HOUR},
    {FROM_BELOW, WEATHER_STORM, .hour = STANDARD_HOUR, .has_impacts = true},
    {FROM_THE_WATERLINE, WEATHER_CLEAR, .hour = STANDARD_HOUR},
    {CLOSE_UP, WEATHER_CLEAR, .hour = STANDARD_HOUR},
    {OVER_A_PICTURE, WEATHER_CLEAR, .hour = STANDARD_HOUR},
    {OVER_A_PICTURE, WEATHER_CLEAR, .hour = STANDARD_HOUR, .slide_fade = 0.5f},
    {FROM_THE_VIEW, WEATHER_CLEAR, .hour = 0},
};

enum { TICKS_SINCE_IMPACTS = 12 };
#define WIDE_FIELD_OF_VIEW 2.2f
#define NARROW_FIELD_OF_VIEW 0.15f

static void ignore_landing(void *listener, vec3s position, ParticleKind kind, float size) {
    (void)listener, (void)position, (void)kind, (void)size;
}

static void stage_impacts(World *stage) {
    static const EventType types[] = {EVENT_HIT, EVENT_SPLASH, EVENT_GROUND};
    vec3s place = stage->terrain.level.open_water;
    pond_add_splash(stage->ripples, stage->swell, &stage->terrain, place, 1);
    foam_add(&stage->foam, place, 1, 1);
    vec3s sunk = glms_vec3_muladds(GLMS_YUP, -0.3f, place);
    bodies_spawn(&stage->bodies, &(Spawn){BODY_BOX, .place = sunk});
    for (int i = 0; i < ARRAY_COUNT(types); i++) {
        stage->recent[i] = (Event){types[i], stage->tick, .position = place};
        effects_react(&stage->effects, &stage->recent[i]);
    }
    stage->recent_count = ARRAY_COUNT(types);
    effects_breathe(&stage->effects, sunk, 4);
    for (int i = 0; i < TICKS_SINCE_IMPACTS; i++, stage->tick++)
        effects_step(&stage->effects, &stage->terrain, &stage->cpu, ignore_landing, NULL);
}

/* From the open water, across the pond. The close-up is of the far shore's stones. */
static View view_from(const World *world, Vantage vantage) {
    vec3s eye = world->terrain.level.open_water;
    eye.y = vantage == FROM_BELOW ? terrain_height(&world->terrain, eye.x, eye.z) / 2 : 0;
    vec3s at = {{-eye.x, eye.y, -eye.z - 1}};
    return view_looking_at(eye, at,
                           vantage == CLOSE_UP ? NARROW_FIELD_OF_VIEW : WIDE_FIELD_OF_VIEW);
}

/* A copy of the world with water and effects of its own. The rest is shared, and only read. */
static bool open_stage(World *stage, const World *world, bool is_picture) {
    *stage = *world;
    stage->ripples = stage->swell = NULL;
    stage->effects = (Effects){0};
    RippleDesc ripples = water_desc_for(&world->cpu), swell = ripple_desc(world->swell);
    ripples.width = is_picture ? world->picture_width : RANGE_GRID;
    ripples.length = is_picture ? world->picture_height : RANGE_GRID;
    if (is_picture) {
        stage->settings.scene = SCENE_PICTURE;
        stage->life.koi_count = 0;
    }
    return ripple_create(&ripples, &stage->ripples) == RIPPLE_OK &&
           ripple_create(&swell, &stage->swell) == RIPPLE_OK &&
           effects_create(&stage->effects, world->seed);
}

static void close_stage(World *stage) {
    ripple_destroy(stage->ripples);
    ripple_destroy(stage->swell);
    effects_free(&stage->effects);
    free(stage);
}

bool warm_up_is_due(const WarmUp *warm_up, const Frame *frame) {
    return frame->world->settings.scene == SCENE_RANGE &&
           (warm_up->quality != frame->quality || warm_up->scenes_drawn < ARRAY_COUNT(scenes));
}

/* Where memory is short, the scene is left out. */
bool warm_up_draw(WarmUp *warm_up, Renderer *renderer, Viewport *viewport, const Frame *frame,
                  const RenderTarget *target, Error *error) {
    if (warm_up->quality != frame->quality) *warm_up = (WarmUp){.quality = frame->quality};
    int index = warm_up->scenes_drawn++;
    Vantage vantage = scenes[index].vantage;
    World *stage = malloc(sizeof *stage);
    if (!stage) return true;
    bool all_well = true;
    if (open_stage(stage, frame->world, vantage == OVER_A_PICTURE)) {
        stage->weather = weather_settled(scenes[index].weather, scenes[index].hour, stage->seed);
        stage->weather.rain = rain_rate(&stage->weather, RAIN_BY_WEATHER);
        if (scenes[index].has_impacts) stage_impacts(stage);
        Frame staged = *frame;
        staged.world = stage;
        staged.slide_fade = scenes[index].slide_fade;
        if (vantage == OVER_A_PICTURE)
            staged.render_scale = 1; /* as it will start */
        else if (vantage != FROM_THE_VIEW)
            staged.view = view_from(stage, vantage);
        all_well = renderer_draw(renderer, viewport, &staged, target, error);
    }
    close_stage(stage);
    return all_well;
}
