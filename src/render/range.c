/* Start at range_draw, at the end. */
#include "render/range.h"

#include "gfx/driver.h"
#include "render/art.h"
#include "render/bodies/blob_shadows.h"
#include "render/bodies/bodies.h"
#include "render/cameras.h"
#include "render/effects/effects.h"
#include "render/foliage/foliage.h"
#include "render/life/life.h"
#include "render/light/lighting.h"
#include "render/light/shadow_map.h"
#include "render/sky/sky_dome.h"
#include "render/structures/structures.h"
#include "render/terrain/terrain.h"
#include "render/water/caustics.h"
#include "render/water/underwater.h"
#include "render/water/water.h"

#include <stdlib.h>

/* The first three have this many times fewer pixels each way than the view. */
static const struct {
    float reflection, refraction, reflection_below;
    int sky_texels; /* across the map for Snell's window */
} sizes[QUALITY_COUNT] = {{5, 2, 4, 320}, {3, 1.4f, 3, 512}, {2, 1, 1.5f, 896}};

struct RangeRenderer {
    Art art;
    GLuint uniforms;
    BodiesPass bodies;
    InstancedPass instanced;
    BlobShadowPass blob_shadows;
    EffectsPass effects;
    CausticsPass caustics;

    /* Built for one level, one ground and one quality. */
    bool is_built;
    Quality quality;
    Ground ground;
    uint32_t terrain_id;
    SkyPass sky;
    TerrainPass terrain;
    WaterPass water;
    FoliagePass foliage;
    StructuresPass structures;
    LifePass life;
    ShadowMapPass shadows;
};

RangeRenderer *range_create(void) {
    return calloc(1, sizeof(RangeRenderer));
}

void range_destroy(RangeRenderer *range) {
    if (!range) return;
    sky_pass_free(&range->sky);
    terrain_pass_free(&range->terrain);
    water_pass_free(&range->water);
    caustics_pass_free(&range->caustics);
    foliage_pass_free(&range->foliage);
    structures_pass_free(&range->structures);
    life_pass_free(&range->life);
    shadow_map_pass_free(&range->shadows);
    bodies_pass_free(&range->bodies);
    instanced_pass_free(&range->instanced);
    blob_shadow_pass_free(&range->blob_shadows);
    effects_pass_free(&range->effects);
    glDeleteBuffers(1, &range->uniforms);
    art_free(&range->art);
    free(range);
}

void range_set_missile(RangeRenderer *range, const Model *model) {
    missile_model_upload(&range->bodies.missile, model);
}

void range_targets_free(RangeTargets *targets) {
    render_target_free(&targets->reflection);
    render_target_free(&targets->refraction);
    render_target_free(&targets->reflection_below);
    render_target_free(&targets->sky);
    post_pass_free(&targets->post);
}

static bool build_level(RangeRenderer *range, const DrawContext *context, Error *error) {
    const Terrain *terrain = &context->world->terrain;
    if (range->is_built && range->quality == context->quality && range->ground == terrain->ground &&
        range->terrain_id == terrain->id)
        return true;
    range->is_built = false;
    if (!art_load(&range->art, context->programs->options, error) ||
        !foliage_pass_load(&range->foliage, context->quality, error) ||
        !sky_pass_build(&range->sky, context, error))
        return false;
    terrain_pass_build(&range->terrain, context);
    water_pass_build(&range->water, context);
    foliage_pass_build(&range->foliage, context);
    structures_pass_build(&range->structures, context);
    shadow_map_pass_build(&range->shadows, context);
    range->is_built = true;
    range->quality = context->quality;
    range->ground = terrain->ground;
    range->terrain_id = terrain->id;
    return true;
}

/* --- What one camera draws. */

/* The other cameras' targets are too small to be worth starting on early. */
static void flush_view(const DrawContext *context) {
    if (!context->is_reflection && !context->is_refracted) driver_flush_early();
}

static void draw_moving(RangeRenderer *range, const DrawContext *context) {
    bodies_pass_draw(&range->bodies, context);
    instanced_pass_draw(&range->instanced, context);
    life_pass_draw(&range->life, context);
    effects_pass_draw_solid(&range->effects, context);
}

static void draw_still(RangeRenderer *range, const DrawContext *context) {
    structures_pass_draw(&range->structures, context);
    foliage_pass_draw_plants(&range->foliage, context);
    flush_view(context);
    foliage_pass_draw_grass(&range->foliage, context);
    terrain_pass_draw(&range->terrain, context);
}

static void draw_shadow_casters(void *renderer, DrawContext sun, bool moving) {
    RangeRenderer *range = renderer;
    sun.variant = VARIANT_SHADOW;
    camera_use(&sun, &range->uniforms);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    (moving ? draw_moving : draw_still)(range, &sun);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    sun.programs->variant = VARIANT_AIR;
}

static void draw_blended(RangeRenderer *range, const DrawContext *context) {
    bool in_air = context->variant == VARIANT_AIR;
    glEnable(GL_BLEND);
    if (in_air) sky_pass_draw_skyline(&range->sky, context);
    glDepthMask(GL_FALSE);
    blob_shadow_pass_draw(&range->blob_shadows, context);
    if (in_air && !context->is_reflection) effects_pass_draw_decals(&range->effects, context);
    post_pass_keep_in_focus(context, true);
    if (in_air) bodies_pass_draw_transparent(&range->bodies, context);
    structures_pass_draw_blended(&range->structures, context);
    life_pass_draw_blended(&range->life, context);
    effects_pass_draw(&range->effects, context);
    if (context->from_below && !context->is_reflection) underwater_draw_shafts(context);
    post_pass_keep_in_focus(context, false);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

/* Front to back, so that the depth test saves shading what is hidden. */
static void draw_opaque(RangeRenderer *range, DrawContext context) {
    camera_use(&context, &range->uniforms);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    draw_moving(range, &context);
    flush_view(&context);
    draw_still(range, &context);
    glDisable(GL_CULL_FACE);
    if (context.variant == VARIANT_AIR) sky_pass_draw_dome(&range->sky, &context);
    glDisable(GL_DEPTH_TEST);
}

/* The surface, and then what is blended, back to front. */
static void draw_transparent(RangeRenderer *range, DrawContext context) {
    camera_use(&context, &range->uniforms);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    if (!context.is_reflection && !context.is_refracted) water_pass_draw(&range->water, &context);
    glDisable(GL_CULL_FACE);
    flush_view(&context);
    draw_blended(range, &context);
    glDisable(GL_DEPTH_TEST);
}

static void draw_world(RangeRenderer *range, DrawContext context) {
    draw_opaque(range, context);
    draw_transparent(range, context);
}

static void draw_underwater(RangeRenderer *range, DrawContext context, bool is_split) {
    camera_use(&context, &range->uniforms);
    underwater_draw_background(&context, is_split);
    draw_world(range, context);
    if (is_split) underwater_draw_waterline(&context);
}

/* --- What the surface shows, on targets of its own. */

static void begin_cleared(RenderTarget *target, const DrawContext *context, int width, int height,
                          DepthStorage depth, vec4s colour) {
    TextureFormat format =
        context->is_refracted ? FORMAT_RGBA8 : light_format(context->programs->options);
    render_target_begin(target, &(RenderTargetDesc){width, height, format, .depth = depth});
    glClearColor(colour.x, colour.y, colour.z, colour.w);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/* It is odd: at a power of two, llvmpipe would compile again whatever reads the texture. */
static int divided(int pixels, float divisor) {
    return divisor == 1 ? pixels : (int)ceilf((float)pixels / divisor) | 1;
}

static void prepare_surface_from_above(RangeRenderer *range, RangeTargets *targets,
                                       const DrawContext *above, const RenderTarget *target) {
    /* The reflection has gaps where the land is seen from below, and steep ripples look there. */
    float divisor = sizes[above->quality].reflection;
    begin_cleared(&targets->reflection, above, divided(target->width, divisor),
                  divided(target->height, divisor), DEPTH_BUFFER,
                  glms_vec4(above->scene.ground_light, 1));
    draw_world(range, camera_reflected(*above, divisor));

    divisor = sizes[above->quality].refraction;
    DrawContext under = camera_refracted(*above, divisor);
    begin_cleared(&targets->refraction, &under, divided(target->width, divisor),
                  divided(target->height, divisor), DEPTH_TEXTURE, glms_vec4_zero());
    draw_world(range, under);
    texture_bind(&targets->reflection.colour, UNIT_REFLECTION);
    texture_bind(&targets->refraction.colour, UNIT_REFRACTION);
    texture_bind(&targets->refraction.depth, UNIT_REFRACTION_DEPTH);
}

static void prepare_surface_from_below(RangeRenderer *range, RangeTargets *targets,
                                       const DrawContext *below, const RenderTarget *target) {
    float divisor = sizes[below->quality].reflection_below;
    begin_cleared(&targets->reflection_below, below, divided(target->width, divisor),
                  divided(target->height, divisor), DEPTH_BUFFER, glms_vec4_zero());
    draw_underwater(range, camera_reflected(*below, divisor), false);

    int side = sizes[below->quality].sky_texels, half = side / 2;
    begin_cleared(&targets->sky, below, side, side, DEPTH_BUFFER,
                  glms_vec4(below->scene.ground_light, 1));
    for (int quarter = 0; quarter < 4; quarter++) {
        glViewport(quarter % 2 * half, quarter / 2 * half, half, half);
        draw_world(range, camera_skyward(*below, quarter, side));
    }
}

/* --- A frame. */

static bool update(RangeRenderer *range, DrawContext *context, vec2s half_extent, Error *error) {
    if (!build_level(range, context, error)) return false;
    if (!water_pass_update(&range->water, context))
        return error_set(error, "out of memory for the swell's texture");
    context->has_swell = range->water.swell_scale > 0;
    terrain_pass_update(&range->terrain, context);
    bodies_pass_update(&range->bodies, context);
    instanced_pass_update(&range->instanced, context);
    blob_shadow_pass_update(&range->blob_shadows, context, &range->instanced);
    structures_pass_update(&range->structures, context);
    life_pass_update(&range->life, context);
    effects_pass_update(&range->effects, context, half_extent);
    return true;
}

bool range_draw(RangeRenderer *range, RangeTargets *targets, DrawContext viewer,
                const RenderTarget *target, Error *error) {
    Frame own = *viewer.frame;
    const Frame *frame = viewer.frame = &own;
    vec2s half_extent =
        view_half_extent(&frame->view, (float)target->width / (float)target->height);
    Sides sides = camera_sides(frame, half_extent);
    if (sides.above && sides.below)
        own.view.focus = 0; /* a split view has no one depth to blur by */
    viewer.art = &range->art;
    viewer.from_below = sides.below;
    viewer.scene.water_light = frame->water_light;
    viewer.scene.ripple_cells = (float)ripple_grid(frame->world->ripples).width;
    camera_describe(&viewer.scene, frame, half_extent, target->height);
    lighting_describe(&viewer.scene, frame);
    caustics_describe(&viewer);
    if (!update(range, &viewer, half_extent, error)) return false;

    shadow_map_pass_update(&range->shadows, &viewer, (ShadowCasters){draw_shadow_casters, range});
    camera_use(&viewer, &range->uniforms);
    caustics_pass_draw(&range->caustics, &viewer);

    const RenderTarget *view = frame->quality == QUALITY_LOW ? target : &targets->post.hdr;
    if (view == target) {
        post_pass_free(&targets->post);
        render_target_bind(target);
    } else {
        post_pass_begin(&targets->post, &viewer, target);
    }
    /* An eye inside the ground leaves pixels undrawn, which must not keep the last frame's. */
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    /* The land comes before what the surface shows: it is mostly pixels, and that is mostly
     * vertices, so a software renderer's threads fill the one while it is sent the other. */
    DrawContext above = camera_above(viewer), below = camera_below(viewer);
    if (sides.above) draw_opaque(range, above);
    if (sides.above) prepare_surface_from_above(range, targets, &above, target);
    if (sides.below) prepare_surface_from_below(range, targets, &below, target);

    render_target_bind(view);
    if (sides.above) draw_transparent(range, above);
    if (sides.below) {
        texture_bind(&targets->reflection_below.colour, UNIT_REFLECTION);
        texture_bind(&targets->sky.colour, UNIT_REFRACTION);
        draw_underwater(range, below, sides.above);
    }
    camera_use(&viewer, &range->uniforms);
    if (frame->quality != QUALITY_LOW) post_pass_draw(&targets->post, &viewer, target);
    return true;
}
