/* Shadows come from depth maps, drawn by orthographic cameras.
 *
 * What stands still is drawn only when the sun has moved. Two wide depth maps, one from the sun and
 * one from above, are baked into the ground's shadow map, which costs one read and is all that low
 * quality has. The other qualities also keep a fine depth map of the pond, and each frame add what
 * moves to a copy of it. No map follows the eye, so no shadow crawls when the eye moves. */
#include "render/light/shadow_map.h"
#include "render/light/lighting.h"

/* Shadows follow the sun in steps, of under a texel for all but the trees'. The steps are fixed, so
 * that a frame never depends on those before it. */
#define SUN_STEP 0.004f
#define LOWEST_SUN 0.22f /* or at dawn the trees would shade the whole pond */

/* In metres. */
#define POND_RADIUS 12.5f
#define LAND_RADIUS 42.0f
#define FARM_RADIUS 66.0f /* for the sun's, where the pond has a map of its own */

enum { HEIGHT_CELLS = 128 };

static const struct {
    int ground, depth; /* texels a side */
    int sun_taps, sky_taps;
} sizes[QUALITY_COUNT] = {{512, 1024, 4, 12}, {1024, 1536, 5, 16}, {1024, 2048, 5, 20}};

static const VertexLayout stand_in_layout = {sizeof(Vertex),
                                             .attributes = {PER_VERTEX(Vertex, position)}};

enum { PROGRAM_STAND_IN, PROGRAM_GROUND_SHADOW, PROGRAM_COUNT };

const Program shadow_map_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_STAND_IN] = {"stand_in.vert", "depth_only.frag", &stand_in_layout},
    [PROGRAM_GROUND_SHADOW] = {"fullscreen.vert", "ground_shadow.frag"},
};

void shadow_map_pass_build(ShadowMapPass *shadows, const DrawContext *context) {
    texture_create(&shadows->heights,
                   &(TextureDesc){HEIGHT_CELLS, HEIGHT_CELLS, .format = FORMAT_R16F}, NULL);
    for (int row = 0; row < HEIGHT_CELLS; row++) {
        float heights[HEIGHT_CELLS];
        for (int column = 0; column < HEIGHT_CELLS; column++) {
            vec2s warped = {{(2 * (float)column + 1) / HEIGHT_CELLS - 1,
                             (2 * (float)row + 1) / HEIGHT_CELLS - 1}};
            float scale = SHADOW_MAP_FOCUS / fmaxf(1 - glms_vec2_norm(warped), 0.15f);
            heights[column] =
                terrain_height(&context->world->terrain, scale * warped.x, scale * warped.y);
        }
        texture_update(&shadows->heights, row, 1, heights, HEIGHT_CELLS);
    }
    shadows->is_baked = false;
}

/* --- Cameras. */

/* It looks along the light, at a disc of ground and what stands on it. */
static DrawContext light_camera(DrawContext context, vec3s light, float radius) {
    const float height = 0.2f * radius, distance = 100;
    vec3s right = light.y < 1 ? glms_vec3_crossn(GLMS_YUP, light) : GLMS_XUP;
    vec3s up = glms_vec3_cross(light, right);
    float tall = radius * light.y + height * up.y, middle = 0.4f * height * up.y;
    vec4s u = glms_vec4(glms_vec3_divs(right, radius), 0);
    vec4s v = glms_vec4(glms_vec3_divs(up, tall), -middle / tall);
    vec4s depth = glms_vec4(glms_vec3_scale(light, -2 / DEPTH_MAP_RANGE), 0);

    SceneUniforms *scene = &context.scene;
    scene->view_projection = glms_mat4_transpose((mat4s){.col = {u, v, depth, {{0, 0, 0, 1}}}});
    scene->eye = glms_vec3_scale(light, distance);
    scene->view_right = right;
    scene->view_up = up;
    scene->pixel_angle = 2 * radius / (float)sizes[context.quality].depth / distance;
    scene->sun_direction = scene->depth_map_light = light;
    scene->sway_phase = 0;
    const vec4s half = {{0, 0, 0, 0.5f}};
    scene->depth_map_u = glms_vec4_muladds(u, 0.5f, half);
    scene->depth_map_v = glms_vec4_muladds(v, 0.5f, half);
    /* Up the bent ray to the surface, and then as far down the straight one. */
    vec3s bent = lighting_refract(light);
    scene->depth_map_bend = glms_vec3_divs(glms_vec3_sub(bent, light), bent.y);
    return context;
}

static void draw_casters(ShadowCasters casters, const DrawContext *camera, bool moving) {
    /* Steep faces are pushed back, or the filter would find them in their own shadow. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.6f, 2);
    casters.draw(casters.renderer, *camera, moving);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_still(ShadowMapPass *shadows, ShadowCasters casters, const DrawContext *camera) {
    int size = sizes[camera->quality].depth;
    render_target_begin(&shadows->still, &(RenderTargetDesc){size, size, .format = FORMAT_DEPTH16});
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_casters(casters, camera, false);
}

/* --- The ground's shadow map. */

/* The launcher and the targets move, but never far, so boxes stand in for them. True if a target
 * has burst or grown back since the boxes were made. */
static bool update_stand_ins(ShadowMapPass *shadows, const DrawContext *context) {
    const Level *level = &context->world->terrain.level;
    bool changed = !shadows->is_baked;
    for (int i = 0; i < level->target_count; i++) {
        bool is_standing = context->world->bodies.targets[i].standing > 0.7f;
        changed |= shadows->is_standing[i] != is_standing;
        shadows->is_standing[i] = is_standing;
    }
    if (!changed) return false;

    MeshBuilder *builder = context->builder;
    const vec3s pad = {{0.46f, 0.1f, 0.44f}}, mount = {{0.15f, 0.85f, 0.15f}},
                rocket = {{0.06f, 1.5f, 0.06f}};
    builder_add_rounded_box(builder, level->launcher, pad, 0);
    builder_add_rounded_box(builder, level->launcher, mount, 0.1f);
    builder_add_rounded_box(builder, level->launcher, rocket, 0.06f);
    for (int i = 0; i < level->target_count; i++)
        if (shadows->is_standing[i])
            builder_add_rounded_box(builder, target_centre(&context->world->bodies.targets[i]),
                                    glms_vec3_broadcast(TARGET_SIZE / 2), 0);
    builder_upload(builder, &shadows->stand_ins, &stand_in_layout);
    return true;
}

typedef struct {
    bool is_sky;
    int taps;
    float reach, strength, airiness, paving; /* see ground_shadow.frag */
} Bake;

static void bake(ShadowMapPass *shadows, const DrawContext *context, ShadowCasters casters,
                 vec3s light, Bake how) {
    bool is_wide = !how.is_sky && context->quality != QUALITY_LOW;
    DrawContext camera = light_camera(*context, light, is_wide ? FARM_RADIUS : LAND_RADIUS);
    draw_still(shadows, casters, &camera);
    glEnable(GL_DEPTH_TEST);
    programs_use(context->programs, &shadow_map_programs[PROGRAM_STAND_IN]);
    mesh_draw(&shadows->stand_ins);
    glDisable(GL_DEPTH_TEST);

    int size = sizes[context->quality].ground;
    render_target_begin(&shadows->ground, &(RenderTargetDesc){size, size, .format = FORMAT_RGBA8});
    texture_bind(&shadows->still.depth, UNIT_SOURCE);
    texture_bind(&shadows->heights, UNIT_MODEL);
    const Shader *shader =
        programs_use(context->programs, &shadow_map_programs[PROGRAM_GROUND_SHADOW]);
    shader_set_int(shader, "taps", how.taps);
    shader_set_float(shader, "reach", how.reach);
    shader_set_float(shader, "strength", how.strength);
    shader_set_float(shader, "airiness", how.airiness);
    shader_set_float(shader, "paving", how.paving);
    glColorMask(!how.is_sky, how.is_sky, how.is_sky, how.is_sky);
    mesh_draw_fullscreen(&context->programs->fullscreen);
    glColorMask(true, true, true, true);
}

/* --- A frame. */

static vec3s stepped(vec3s sun) {
    sun.y = fmaxf(sun.y, LOWEST_SUN);
    for (int axis = 0; axis < 3; axis++)
        sun.raw[axis] = roundf(sun.raw[axis] / SUN_STEP) * SUN_STEP;
    return glms_vec3_normalize(sun);
}

void shadow_map_pass_update(ShadowMapPass *shadows, DrawContext *context, ShadowCasters casters) {
    Quality quality = context->quality;
    vec3s sun = stepped(context->scene.sun_direction);
    DrawContext camera = light_camera(*context, sun, POND_RADIUS);
    /* A texture must not be within a shader's reach while it is drawn on. */
    texture_bind(&(Texture){0}, UNIT_SUN_DEPTH);

    bool changed = update_stand_ins(shadows, context);
    if (changed)
        bake(shadows, context, casters, GLMS_YUP,
             (Bake){true, sizes[quality].sky_taps, 0.6f, 0.95f, 0.4f, 0.07f});
    if (changed || !glms_vec3_eqv(sun, shadows->sun)) {
        bake(shadows, context, casters, sun,
             (Bake){false, sizes[quality].sun_taps, 0.07f, 0.94f, 0, 0});
        if (quality != QUALITY_LOW) draw_still(shadows, casters, &camera);
    }
    shadows->is_baked = true;
    shadows->sun = sun;
    texture_bind(&shadows->ground.colour, UNIT_SHADOW_MAP);
    if (quality == QUALITY_LOW) {
        render_target_free(&shadows->depth);
        return;
    }

    render_target_copy(&shadows->still, &shadows->depth);
    draw_casters(casters, &camera, true);
    texture_bind_for_comparison(&shadows->depth.depth, UNIT_SUN_DEPTH);
    context->scene.depth_map_u = camera.scene.depth_map_u;
    context->scene.depth_map_v = camera.scene.depth_map_v;
    context->scene.depth_map_light = camera.scene.depth_map_light;
    context->scene.depth_map_bend = camera.scene.depth_map_bend;
}

void shadow_map_pass_free(ShadowMapPass *shadows) {
    render_target_free(&shadows->ground);
    render_target_free(&shadows->still);
    render_target_free(&shadows->depth);
    texture_free(&shadows->heights);
    mesh_free(&shadows->stand_ins);
}
