#include "render/range/lamps.h"

#include "render/range/pass.h"
#include "render/range/poses.h"

static const float SCORCH_SECONDS = 40;

static bool explodes(const Event *event) {
    return event->type == EVENT_HIT || event->type == EVENT_CRATE;
}

float lamps_flash(const Frame *frame, int index) {
    const Event *recent = frame->world->recent;
    if (frame->reduced_motion || !explodes(&recent[index])) return 0;
    for (int i = index - 1; i >= 0 && recent[index].tick - recent[i].tick <= TICKS_PER_SECOND / 3;
         i--)
        if (explodes(&recent[i])) return 0;
    float left = fmaxf(1 - seconds_since(&recent[index], frame) / 0.22f, 0);
    return left * left;
}

static void add_lamp(SceneBlock *block, vec3s position, float radius, vec3s colour, float power) {
    if (power <= 0 || block->lamp_count == LAMP_CAPACITY) return;
    block->lamps[block->lamp_count++] =
        (Lamp){position, radius * radius, glms_vec3_scale(colour, power), 0};
}

/* All the fires share one lamp, whose light swells and sinks smoothly however many there are. */
static void add_fires(SceneBlock *block, const Frame *frame) {
    const World *world = frame->world;
    vec3s centre = glms_vec3_zero();
    float total = 0, brightest = 0;
    for (int i = 0; i < world->recent_count; i++) {
        if (!explodes(&world->recent[i])) continue;
        float age = seconds_since(&world->recent[i], frame);
        float burn = glm_smoothstep(0, frame->reduced_motion ? 0.35f : 0.08f, age) *
                     (1 - glm_smoothstep(0.1f, 0.95f, age));
        float power = (frame->reduced_motion ? 3.0f : 9.0f) * burn + 24 * lamps_flash(frame, i);
        vec3s fire = world->recent[i].position;
        fire.y += 0.6f + age;
        centre = glms_vec3_muladds(fire, power, centre);
        total += power;
        brightest = fmaxf(brightest, power);
    }
    if (total > 0)
        add_lamp(block, glms_vec3_divs(centre, total), 1, (vec3s){{1, 0.42f, 0.12f}}, brightest);
}

static void add_scorches(SceneBlock *block, const Frame *frame) {
    const World *world = frame->world;
    if (world->target.damage > 0)
        block->scorches[block->scorch_count++] =
            (Blot){TARGET_SITE.x, TARGET_SITE.z, 1.45f, sqrtf(world->target.damage)};
    for (int i = world->recent_count - 1; i >= 0 && block->scorch_count < SCORCH_CAPACITY; i--) {
        const Event *event = &world->recent[i];
        float left = 1 - glm_smoothstep(0, SCORCH_SECONDS, seconds_since(event, frame));
        if (event->type == EVENT_GROUND && left > 0)
            block->scorches[block->scorch_count++] =
                (Blot){event->position.x, event->position.z, 0.6f, left};
    }
}

void lamps_describe(SceneBlock *block, const Frame *frame) {
    const World *world = frame->world;
    add_fires(block, frame);
    for (int i = 0; i < world->missile_count; i++)
        add_lamp(block, pose_nozzle(pose_in_flight(&world->missiles[i], frame)), 0.45f,
                 (vec3s){{1, 0.5f, 0.17f}}, 0.5f + 3 * block->night);
    add_scorches(block, frame);
    for (int i = 0; i < CRATE_CAPACITY && block->shadow_count < SHADOW_CAPACITY; i++) {
        const Crate *crate = &world->round.crates[i];
        vec3s below = glms_vec3_muladds(block->sun_direction, -0.6f, crate->pose.centre);
        if (crate->afloat)
            block->shadows[block->shadow_count++] = (Blot){below.x, below.z, 0.9f * crate->size, 1};
    }
}
