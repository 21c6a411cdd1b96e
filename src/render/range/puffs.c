#include "render/range/puffs.h"

#include "base/array.h"
#include "render/range/poses.h"

/* The rows of puffs.jpg. */
enum { BILLOWING = 0, WISPY = 4 };

/* How a kind of puff looks over its life. Times are shares of that life. */
typedef struct {
    ParticleKind kind;
    int first_cell;
    float first_size; /* as a share of its last */
    float opacity, fade_in, fade_out_from;
    bool burns;
} Style;

static const Style styles[] = {
    {PARTICLE_TRAIL, WISPY, 0.33f, 0.55f, 0.015f, 0.05f, false},
    {PARTICLE_FIRE, BILLOWING, 0.3f, 1, 0.01f, 0.55f, true},
    {PARTICLE_SMOKE, BILLOWING, 0.3f, 0.85f, 0.26f, 0.3f, false},
    {PARTICLE_DUST, WISPY, 0.45f, 0.62f, 0.04f, 0.1f, false},
    {PARTICLE_STEAM, BILLOWING, 0.5f, 0.9f, 0.04f, 0.1f, false},
    {PARTICLE_MIST, WISPY, 0.3f, 0.6f, 0.04f, 0.15f, false},
};

/* Some of a fireball's billows turn to soot before others. */
static float heat_of(const Speck *speck) {
    return 1 - glm_smoothstep(-0.05f, 0.58f + 0.4f * fmodf(7 * speck->look.seed, 1), speck->age);
}

static Sprite sprite_of(const Speck *speck, const Style *style, const Frame *frame) {
    float young = 1 - speck->age;
    float heat = style->burns ? heat_of(speck) : 0;
    if (frame->reduced_motion) heat = fminf(heat, 0.55f);
    float opacity = style->opacity * glm_smoothstep(0, style->fade_in, speck->age) *
                    (1 - glm_smoothstep(style->fade_out_from, 1, speck->age));
    float floor =
        speck->position.y > 2
            ? 0
            : fmaxf(terrain_height(&frame->world->terrain, speck->position.x, speck->position.z),
                    0);
    return (Sprite){.position = speck->position,
                    .size = speck->look.size *
                            glm_lerp(1, style->first_size, young * young * young * young),
                    .style = (float)(style->first_cell + (int)(speck->look.seed * 4)),
                    .extra = {{speck->angle, heat, floor}},
                    .colour = glms_vec4(speck->look.colour, opacity)};
}

static void sort_by_depth(DepthSort *sort, const Frame *frame) {
    depth_sort_begin(sort, frame->view.eye);
    for (const Style *style = styles; style < styles + ARRAY_COUNT(styles); style++) {
        const ParticlePool *pool = &frame->world->effects.pools[style->kind];
        for (int i = 0; i < pool->count; i++) {
            Speck speck = speck_at(pool, i, frame);
            /* Low quality draws half of the overlapping puffs, each a little thicker. */
            bool halved = frame->quality == QUALITY_LOW;
            if (halved && (int)(speck.look.seed * 1024) % 2) continue;
            Sprite sprite = sprite_of(&speck, style, frame);
            if (halved) sprite.colour.w *= 1.5f - 0.5f * sprite.colour.w;
            depth_sort_add(sort, &sprite);
        }
    }
}

/* Roughly the share of the view that a puff covers. */
static float screens_of(const Sprite *sprite, const View *view, float view_area) {
    vec3s offset = glms_vec3_sub(sprite->position, view->eye);
    float ahead = glms_vec3_dot(offset, view->forward), range = glms_vec3_norm(offset);
    return ahead + sprite->size < 0.6f * range
               ? 0
               : fminf(4 * sprite->size * sprite->size / (range * range * view_area + 1e-6f), 1);
}

void puffs_update(Mesh *puffs, Builder *builder, DepthSort *sort, const Frame *frame,
                  float view_area) {
    sort_by_depth(sort, frame);
    /* They are laid from the farthest. Once the budget of pixels runs low the nearer ones fade
     * out, as do any that would swallow the eye. */
    float budget = budgets[frame->quality].puff_screens, spent = 0;
    builder_clear(builder);
    for (Sprite *sprite; (sprite = depth_sort_take(sort));) {
        float range = glms_vec3_distance(sprite->position, frame->view.eye);
        sprite->colour.w *= glm_smoothstep(1.2f, 2.6f, range / sprite->size) *
                            (1 - glm_smoothstep(0.7f * budget, budget, spent));
        if (sprite->colour.w < 0.02f) continue;
        spent += screens_of(sprite, &frame->view, view_area);
        builder_add_sprite(builder, sprite);
    }
    mesh_upload(puffs, builder);
}

void puffs_draw(const Mesh *puffs, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_PUFF);
    mesh_draw(puffs);
}
