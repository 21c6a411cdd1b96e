#include "render/range/skyline.h"

#include "render/gpu/texture.h"

/* The picture is two halves of the compass, one above the other. */
enum { HALF_COLUMNS = 4096, HALF_ROWS = 128, HALF_SEGMENTS = 64 };
static const float top_slope = 0.1228f; /* 7 degrees */

static const struct {
    const char *colour, *alpha;
} panoramas[GROUND_COUNT] = {
    [GROUND_GRASS] = {"skyline_grass.jpg", "skyline_grass_alpha.jpg"},
    [GROUND_DESERT] = {"skyline_desert.jpg", "skyline_desert_alpha.jpg"},
};

typedef struct {
    const Picture *alpha;
    int half;
} Arc;

/* The lowest row that is all sky over the segments on both sides of a column of vertices. */
static int clear_row(const Arc *arc, int column) {
    const int segment = HALF_COLUMNS / HALF_SEGMENTS, clear = 12;
    int first = column > 0 ? column - 1 : 0, last = column < HALF_SEGMENTS ? column + 1 : column;
    for (int row = 1; row < HALF_ROWS; row++) {
        size_t start = (size_t)(arc->half * HALF_ROWS + row) * HALF_COLUMNS;
        for (int x = first * segment; x < last * segment; x++)
            if (arc->alpha->pixels[4 * (start + (size_t)x)] > clear) return row - 1;
    }
    return HALF_ROWS - 1;
}

/* The ring's top follows the peaks, since empty pixels cost as much to draw as land. It stays half
 * a texel inside its half of the picture, so that the other does not bleed in. */
static Vertex ring_vertex(const void *shape, int column, int row) {
    const Arc *arc = shape;
    float half = (float)arc->half, across = (float)column / HALF_SEGMENTS;
    float down = (0.5f + (float)(row ? clear_row(arc, column) : HALF_ROWS - 1)) / HALF_ROWS;
    float azimuth = GLM_PIf * (half + across);
    vec3s direction = {{sinf(azimuth), (1 - down) * top_slope, -cosf(azimuth)}};
    return (Vertex){
        .position = glms_vec3_scale(direction, TERRAIN_RADIUS),
        .uv = {{(0.5f + across * (HALF_COLUMNS - 1)) / HALF_COLUMNS, (half + down) / 2}}};
}

bool skyline_load(Skyline *skyline, Builder *builder, Ground ground, Error *error) {
    if (skyline->texture && skyline->ground == ground) return true;
    Picture alpha = {0};
    if (!picture_embedded(&alpha, panoramas[ground].alpha, error)) return false;
    builder_clear(builder);
    for (int half = 0; half < 2; half++)
        builder_add_patch(builder,
                          &(Patch){HALF_SEGMENTS, 1, false, ring_vertex, &(Arc){&alpha, half}});
    mesh_upload(&skyline->ring, builder);
    picture_free(&alpha);

    glDeleteTextures(1, &skyline->texture);
    skyline->ground = ground;
    skyline->texture = texture_load(&(TextureDesc){.unit = UNIT_SKYLINE}, panoramas[ground].colour,
                                    panoramas[ground].alpha, error);
    return skyline->texture != 0;
}

void skyline_free(Skyline *skyline) {
    mesh_free(&skyline->ring);
    glDeleteTextures(1, &skyline->texture);
}

void skyline_draw(const Skyline *skyline, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_SKYLINE);
    mesh_draw(&skyline->ring);
}
