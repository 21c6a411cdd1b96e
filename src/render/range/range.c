#include "render/range/range.h"

#include "base/array.h"
#include "render/range/art.h"
#include "render/range/daylight.h"
#include "render/range/lamps.h"
#include "render/range/land.h"
#include "render/range/marks.h"
#include "render/range/plants.h"
#include "render/range/pond.h"
#include "render/range/post.h"
#include "render/range/puffs.h"
#include "render/range/shade_map.h"
#include "render/range/sky.h"
#include "render/range/skyline.h"
#include "render/range/splashes.h"
#include "render/range/stones.h"
#include "render/range/streaks.h"
#include "render/range/toys.h"

#include <stdlib.h>

#define NEAR_PLANE 0.1f
#define FAR_PLANE 4500.0f

struct Range {
    bool software;
    Art art;
    GLuint block_buffers[2]; /* one each for the reflection and the view */
    Surface mirror;
    Post post;
    Mesh dome, splash, puffs, marks;
    Toys toys;

    Streaks streaks;

    /* Built for one level, one ground and one quality. */
    Quality quality;
    Ground ground;
    uint32_t terrain_id;
    Pond pond;
    Plants plants;
    ChunkedMesh land, stones;
    ShadeMap shade;
    Skyline skyline;

    Builder builder;
    DepthSort sort;
};

Range *range_create(bool software, Error *error) {
    Range *range = calloc(1, sizeof *range);
    if (!range) {
        error_set(error, "out of memory");
        return NULL;
    }
    range->software = software;
    range->quality = QUALITY_COUNT;
    glGenBuffers(2, range->block_buffers);
    sky_build(&range->dome, &range->builder);
    splashes_build(&range->splash, &range->builder);
    toys_create(&range->toys, &range->builder);
    return range;
}

void range_destroy(Range *range) {
    if (!range) return;
    art_free(&range->art);
    glDeleteBuffers(2, range->block_buffers);
    surface_free(&range->mirror);
    post_free(&range->post);
    Mesh *meshes[] = {&range->dome,          &range->splash,     &range->puffs,
                      &range->marks,         &range->land.mesh,  &range->streaks.fire,
                      &range->streaks.drops, &range->stones.mesh};
    for (int i = 0; i < ARRAY_COUNT(meshes); i++) mesh_free(meshes[i]);
    toys_free(&range->toys);
    pond_free(&range->pond);
    plants_free(&range->plants);
    shade_map_free(&range->shade);
    skyline_free(&range->skyline);
    free(range);
}

bool range_prepare(Range *range, const Frame *frame, Error *error) {
    return art_load(&range->art, frame->quality, range->software, error) &&
           skyline_load(&range->skyline, &range->builder, frame->world->terrain.ground, error);
}

static void build_scenery(Range *range, const World *world, Quality quality) {
    const Terrain *terrain = &world->terrain;
    const Scenery *scenery = &world->scenery;
    const Budget *budget = &budgets[quality];
    if (range->quality == quality && range->ground == terrain->ground &&
        range->terrain_id == terrain->id)
        return;
    range->quality = quality;
    range->ground = terrain->ground;
    range->terrain_id = terrain->id;
    land_build(&range->land, &range->builder, terrain, budget);
    pond_build(&range->pond, &range->builder, terrain, budget);
    planting_sow(&range->plants.planting, terrain, scenery, budget->tufts);
    stones_build(&range->stones, &range->builder, terrain, scenery, budget);
    shade_map_build(&range->shade, &range->builder, terrain, scenery, &range->plants.planting);
    if (!budget->samples) post_free(&range->post);
}

static SceneBlock describe(const Frame *frame, vec2s half_extent, int rows) {
    const View *view = &frame->view;
    mat4s projection = glms_perspective(2 * atanf(half_extent.y), half_extent.x / half_extent.y,
                                        NEAR_PLANE, FAR_PLANE);
    SceneBlock block = {
        .view_projection = glms_mat4_mul(projection, glms_look(view->eye, view->forward, view->up)),
        .eye = view->eye,
        .pixel_angle = 2 * half_extent.y / (float)rows,
        .view_right = view_right(view),
        .view_up = view->up,
        .water_light = frame->water_light,

        .ripple_cells = (float)frame->world->ripples.desc.width,
    };
    daylight_describe(&block, frame);
    lamps_describe(&block, frame);
    return block;
}

/* What calm water reflects is what an eye as far below it would see. */
static SceneBlock mirrored(SceneBlock block, int divisor) {
    block.view_projection = glms_scale(block.view_projection, (vec3s){{1, -1, 1}});
    /* Tilting the near plane to lie on the water cuts away all that is under it. */
    const vec4s water = {{0, 0.4f, 0, 0.016f}};
    for (int column = 0; column < 4; column++)
        block.view_projection.col[column].z =
            water.raw[column] - block.view_projection.col[column].w;
    block.eye.y = -block.eye.y;
    block.view_right.y = -block.view_right.y;
    block.view_up.y = -block.view_up.y;
    block.pixel_angle *= (float)divisor;
    return block;
}

static void begin_pass(Range *range, Pass *pass, const SceneBlock *block, bool is_mirrored) {
    pass->mirrored = is_mirrored;
    pass->block = block;
    glms_frustum_planes(block->view_projection, pass->frustum);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, range->block_buffers[is_mirrored]);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
    glFrontFace(is_mirrored ? GL_CW : GL_CCW);
}

/* Solid things go from the nearest to the farthest, so that the depth test saves shading what they
 * hide.
 */
static void draw_world(Range *range, const MissileModel *missile, const Pass *pass) {
    /* The reflection has gaps where the land is seen from below, and steep ripples look there. */
    vec3s gap = pass->block->ground_light;
    glClearColor(gap.x, gap.y, gap.z, 1);
    glClear(GL_DEPTH_BUFFER_BIT | (pass->mirrored ? GL_COLOR_BUFFER_BIT : 0));
    /* Little stands in front of the sky, so a depth test would cost it more than it saved. */
    sky_draw(&range->dome, pass);
    /* A software renderer starts on the pixels only now, and can do so while the rest is sent. */
    glFlush();
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);

    toys_draw(&range->toys, missile, pass);
    stones_draw(&range->stones, pass);
    land_draw(&range->land, pass);
    if (!pass->mirrored) pond_draw(&range->pond, pass);
    glFlush();

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    skyline_draw(&range->skyline, pass);
    plants_draw(&range->plants, &range->builder, &range->sort, pass);
    glDepthMask(GL_FALSE);
    if (!pass->mirrored) marks_draw(&range->marks, pass);
    toys_draw_glass(&range->toys, missile, pass);
    glDisable(GL_CULL_FACE);
    splashes_draw(&range->splash, pass);
    puffs_draw(&range->puffs, pass);
    streaks_draw(&range->streaks, pass);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}

void range_draw(Range *range, Programs *programs, const MissileModel *missile, const Frame *frame,
                const RenderTarget *canvas) {
    const Budget *budget = &budgets[frame->quality];
    vec2s half_extent =
        view_half_extent(&frame->view, (float)canvas->width / (float)canvas->height);
    SceneBlock block = describe(frame, half_extent, canvas->height);
    build_scenery(range, frame->world, frame->quality);
    marks_update(&range->marks, &range->builder, frame);
    pond_update(&range->pond, &frame->world->swell);
    toys_update(&range->toys, &range->builder, frame);
    puffs_update(&range->puffs, &range->builder, &range->sort, frame,
                 4 * half_extent.x * half_extent.y);
    streaks_update(&range->streaks, &range->builder, frame, &block);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    Pass pass = {.programs = programs, .frame = frame, .art = &range->art};
    SceneBlock below = mirrored(block, budget->mirror_divisor);
    begin_pass(range, &pass, &below, true);
    shade_map_update(&range->shade, programs, block.sun_direction, budget->shade_map_size);
    surface_draw_on(&range->mirror, &(SurfaceDesc){1 + canvas->width / budget->mirror_divisor,
                                                   1 + canvas->height / budget->mirror_divisor,
                                                   budget->samples ? LIGHT_FORMAT : GL_RGBA8,
                                                   UNIT_MIRROR, .depth = true});
    draw_world(range, missile, &pass);

    begin_pass(range, &pass, &block, false);
    /* Multisampling is nearly free in hardware, and doubles every pass in software. */
    if (budget->samples)
        post_begin(&range->post, canvas, range->software ? 0 : budget->samples);
    else
        render_target_bind(canvas);
    draw_world(range, missile, &pass);
    if (budget->samples) post_finish(&range->post, programs, canvas);
}
