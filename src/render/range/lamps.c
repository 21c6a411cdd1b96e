#include "render/range/lamps.h"

#include "render/range/pass.h"
#include "render/range/poses.h"

float lamps_flash(const Frame *frame, int index) {
    const Event *recent = frame->world->recent;
    if (frame->reduced_motion || !event_explodes(&recent[index])) return 0;
    /* In a storm, lightning may take two of a second's three flashes. */
    bool storming = frame->world->weather.share[WEATHER_STORM] > 0;
    uint64_t quiet_ticks = storming ? TICKS_PER_SECOND : TICKS_PER_SECOND / 3;
    for (int i = index - 1; i >= 0 && recent[index].tick - recent[i].tick <= quiet_ticks; i--)
        if (event_explodes(&recent[i])) return 0;
    float left = fmaxf(1 - seconds_since(&recent[index], frame) / 0.22f, 0);
    return left * left;
}

static void add_lamp(SceneBlock *block, vec3s position, float radius, vec3s colour, float power) {
    Lamp *lamp = &block->lamps[block->lamps[0].colour.x > 0];
    if (lamp->colour.x == 0)
        *lamp = (Lamp){position, radius * radius, glms_vec3_scale(colour, power), 0};
}

/* All the fires share one lamp, whose light swells and sinks smoothly however many there are. */
static void add_fires(SceneBlock *block, const Frame *frame) {
    const World *world = frame->world;
    vec3s centre = glms_vec3_zero();
    float total = 0, brightest = 0;
    for (int i = 0; i < world->recent_count; i++) {
        if (!event_explodes(&world->recent[i])) continue;
        float age = seconds_since(&world->recent[i], frame);
        float burn = glm_smoothstep(0, frame->reduced_motion ? 0.35f : 0.08f, age) *
                     (1 - glm_smoothstep(0.1f, 0.72f, age));
        float power = (frame->reduced_motion ? 3.0f : 15.0f) * burn + 14 * lamps_flash(frame, i);
        vec3s fire = world->recent[i].position;
        fire.y += 0.4f + 1.1f * age;
        centre = glms_vec3_muladds(fire, power, centre);
        total += power;
        brightest = fmaxf(brightest, power);
    }
    if (total > 0)
        add_lamp(block, glms_vec3_divs(centre, total), 1, (vec3s){{1, 0.42f, 0.12f}}, brightest);
}

void lamps_describe(SceneBlock *block, const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < LAMP_CAPACITY; i++) block->lamps[i] = (Lamp){.radius_squared = 1};
    add_fires(block, frame);
    for (int i = 0; i < world->missile_count; i++)
        add_lamp(block, pose_nozzle(pose_in_flight(&world->missiles[i], frame)), 0.45f,
                 (vec3s){{1, 0.5f, 0.17f}}, 0.5f + 3 * block->night);
}
