#include "render/water/caustics.h"

#include "base/integers.h"
#include "gfx/driver.h"
#include "sim/pond.h"

#include <stdlib.h>

enum { PROGRAM_POND, PROGRAM_TILE, PROGRAM_PICTURE, PROGRAM_COUNT };

const Program caustics_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_POND] = {"caustics.vert", "caustics.frag", .define = "POND"},
    [PROGRAM_TILE] = {"caustics.vert", "caustics.frag", .define = "TILE"},
    [PROGRAM_PICTURE] = {"caustics.vert", "caustics.frag", .define = "PICTURE", BLOCK_PICTURE},
};

/* Low quality refracts only the breeze, over one tile that repeats. */
static const struct {
    int columns, rows, texels;
    float picture_cells; /* to a square of the grid */
} budgets[QUALITY_COUNT] = {{36, 36, 192, 0}, {128, 104, 512, 2}, {192, 156, 800, 1.5f}};

/* A picture's grid is no finer than this, however many cells the water has. */
enum { MOST_PICTURE_SQUARES = 512, PICTURE_TEXELS_PER_SQUARE = 3 };

/* Every wave of the breeze goes a whole number of times round in this many seconds. */
enum { BREEZE_SECONDS = 120 };

/* --- Fitting the map to the view */

enum { POLYGON_CAPACITY = 8 }; /* a rectangle, cut four times */

typedef struct {
    vec2s corners[POLYGON_CAPACITY];
    int count;
} Polygon;

static Polygon pond_bounds(const Level *level) {
    vec2s low = level->corners[0], high = low;
    for (int i = 1; i < level->corner_count; i++) {
        low = glms_vec2_minv(low, level->corners[i]);
        high = glms_vec2_maxv(high, level->corners[i]);
    }
    return (Polygon){{low, {{high.x, low.y}}, high, {{low.x, high.y}}}, 4};
}

/* Sutherland and Hodgman's clipping: it keeps where dot(normal, place) + offset is positive. */
static Polygon cut(const Polygon *polygon, vec2s normal, float offset) {
    Polygon kept = {0};
    for (int i = 0; i < polygon->count && kept.count < POLYGON_CAPACITY; i++) {
        vec2s from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->count];
        float start = glms_vec2_dot(normal, from) + offset,
              end = glms_vec2_dot(normal, to) + offset;
        if (start > 0) kept.corners[kept.count++] = from;
        if ((start > 0) != (end > 0) && kept.count < POLYGON_CAPACITY)
            kept.corners[kept.count++] = glms_vec2_lerp(from, to, start / (start - end));
    }
    return kept;
}

/* The part of the surface through which the sun lights all that is seen under it. */
static Polygon lit_in_view(const DrawContext *viewer) {
    const float spare = 0.2f;
    const Level *level = &viewer->world->terrain.level;
    vec2s to_sun = glms_vec2_scale(viewer->scene.sun_slant, level->depth);
    vec4s planes[6];
    glms_frustum_planes(viewer->scene.view_projection, planes);
    Polygon whole = pond_bounds(level), seen = whole;
    for (int side = 0; side < 4; side++) {
        vec2s normal = on_ground(glms_vec3(planes[side]));
        float on_bed = -planes[side].y * level->depth - glms_vec2_dot(normal, to_sun);
        float refracted = -glms_vec2_dot(normal, to_sun);
        seen = cut(&seen, normal, planes[side].w + fmaxf(fmaxf(on_bed, refracted), 0) + spare);
    }
    return seen.count < 3 ? whole : seen;
}

/* As a row of a matrix for (x, z, 1). */
static vec3s measure_along(vec2s way, vec2s from) {
    return (vec3s){{way.x, way.y, -glms_vec2_dot(way, from)}};
}

static float measured(vec3s row, vec2s place) {
    return row.x * place.x + row.y * place.y + row.z;
}

/* Scales and shifts `row` so that, once divided by `w`, it runs from 0 to 1 over the polygon. */
static vec3s spanning(vec3s row, vec3s w, const Polygon *polygon) {
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        float value = measured(row, polygon->corners[i]) / measured(w, polygon->corners[i]);
        low = fminf(low, value);
        high = fmaxf(high, value);
    }
    return glms_vec3_divs(glms_vec3_muladds(w, -low, row), fmaxf(high - low, 0.01f));
}

/* Like a perspective shadow map, it is a trapezium with its narrow, fine end at the viewer. */
static void fit_map(SceneUniforms *scene, const Polygon *seen) {
    vec2s right = glms_vec2_normalize(on_ground(scene->view_right)), eye = on_ground(scene->eye);
    vec3s across = measure_along(right, eye),
          ahead = measure_along((vec2s){{right.y, -right.x}}, eye);
    float nearest = INFINITY;
    for (int i = 0; i < seen->count; i++)
        nearest = fminf(nearest, measured(ahead, seen->corners[i]));
    float to_apex = 2 + 2 * hypotf(fmaxf(nearest, 0), scene->eye.y);
    ahead.z -= nearest;
    scene->caustics_w = glms_vec3_muladds(ahead, 1 / to_apex, GLMS_ZUP);
    scene->caustics_u = spanning(across, scene->caustics_w, seen);
    scene->caustics_v = spanning(ahead, scene->caustics_w, seen);
}

void caustics_describe(DrawContext *viewer) {
    SceneUniforms *scene = &viewer->scene;
    const World *world = viewer->world;
    scene->sun_slant = glms_vec2_divs(on_ground(scene->sun_in_water), scene->sun_in_water.y);
    scene->breeze = world->settings.life;
    scene->breeze_phase = frame_cycle(viewer->frame, BREEZE_SECONDS);
    Polygon seen = lit_in_view(viewer);
    fit_map(scene, &seen);
}

/* --- Drawing */

/* It is only indices: the vertex shader finds its place from gl_VertexID. They run in narrow bands,
 * so that a row's vertices are still in the cache when the next row needs them. */
static void build_grid(CausticsPass *pass, int columns, int rows) {
    enum { BAND = 12 };
    const int corners[] = {0, 1, columns + 2, 0, columns + 2, columns + 1};
    uint32_t *indices = malloc((size_t)columns * (size_t)rows * 6 * sizeof *indices);
    int count = 0;
    for (int left = 0; indices && left < columns; left += BAND)
        for (int row = 0; row < rows; row++)
            for (int column = left; column < int_min(left + BAND, columns); column++)
                for (int i = 0; i < 6; i++)
                    indices[count++] = (uint32_t)(row * (columns + 1) + column + corners[i]);
    mesh_upload(&pass->grid, &(VertexLayout){0},
                &(MeshData){.indices = indices, .index_size = sizeof *indices, count});
    free(indices);
    pass->columns = columns;
    pass->rows = rows;
}

static void draw_grid(CausticsPass *pass, const Shader *shader, int columns, int rows) {
    if (pass->columns != columns || pass->rows != rows) build_grid(pass, columns, rows);
    shader_set_vec2(shader, "squares", (vec2s){{(float)columns, (float)rows}});
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    /* Nothing else is waiting to be filled, so a large grid is sent a part at a time. */
    const int part = 3 * 8192;
    for (int first = 0; first < pass->grid.index_count; first += part) {
        mesh_draw_range(&pass->grid, first, int_min(part, pass->grid.index_count - first));
        driver_flush_early();
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_BLEND);
    texture_bind(&pass->map.colour, UNIT_CAUSTICS);
}

void caustics_pass_draw(CausticsPass *pass, const DrawContext *viewer) {
    bool is_tile = viewer->quality == QUALITY_LOW;
    int texels = budgets[viewer->quality].texels;
    /* The tile is small enough for four channels, which llvmpipe reads faster than one. */
    render_target_begin(
        &pass->map,
        &(RenderTargetDesc){texels, texels, .format = is_tile ? FORMAT_RGBA8 : FORMAT_R8});
    draw_grid(
        pass,
        programs_use(viewer->programs, &caustics_programs[is_tile ? PROGRAM_TILE : PROGRAM_POND]),
        budgets[viewer->quality].columns, budgets[viewer->quality].rows);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, is_tile ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, is_tile ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void caustics_pass_draw_for_picture(CausticsPass *pass, const DrawContext *context,
                                    const RenderTarget *target, vec2s cells) {
    float to_a_square = fmaxf(fmaxf(cells.x, cells.y) / MOST_PICTURE_SQUARES, 1) *
                        budgets[context->quality].picture_cells;
    int columns = (int)ceilf(cells.x / to_a_square), rows = (int)ceilf(cells.y / to_a_square);
    render_target_begin(
        &pass->map, &(RenderTargetDesc){int_min(target->width, PICTURE_TEXELS_PER_SQUARE * columns),
                                        int_min(target->height, PICTURE_TEXELS_PER_SQUARE * rows),
                                        .format = FORMAT_R8});
    draw_grid(pass, programs_use(context->programs, &caustics_programs[PROGRAM_PICTURE]), columns,
              rows);
}

void caustics_pass_free(CausticsPass *pass) {
    mesh_free(&pass->grid);
    render_target_free(&pass->map);
}
