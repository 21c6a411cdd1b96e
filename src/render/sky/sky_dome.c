/* The sky dome: a hemisphere meshed by latitude and longitude, with its texture of clouds. In front
 * of it is the skyline. */
#include "render/sky/sky_dome.h"
#include "render/art.h"

enum {
    PROGRAM_SKY,
    PROGRAM_SUNLESS_SKY,
    PROGRAM_UPPER_SKY,
    PROGRAM_DARK_SKY,
    PROGRAM_SKYLINE,
    PROGRAM_COUNT
};

const Program sky_dome_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_SKY] = {"sky_dome.vert", "sky_dome.frag", &plain_layout},
    [PROGRAM_SUNLESS_SKY] = {"sky_dome.vert", "sky_dome.frag", &plain_layout, .define = "SUNLESS"},
    [PROGRAM_UPPER_SKY] = {"sky_dome.vert", "sky_dome.frag", &plain_layout, .define = "OVERHEAD"},
    [PROGRAM_DARK_SKY] = {"sky_dome.vert", "sky_dome.frag", &plain_layout, .define = "DARK_SKY"},
    [PROGRAM_SKYLINE] = {"skyline.vert", "skyline.frag", &plain_layout},
};

enum { LONGITUDES = 36, LATITUDES = 10 };
enum { LOWER_ROWS = 5 }; /* up to 14 degrees */

/* Like the cloud texture's rows, latitudes crowd towards the horizon, where cameras look. One more
 * row hangs below it, behind the land. */
static Vertex dome_vertex(const void *shape, int column, int row) {
    (void)shape;
    float across = (float)column / LONGITUDES, up = fmaxf((float)(row - 1) / LATITUDES, 0);
    float longitude = 2 * GLM_PIf * across, latitude = row > 0 ? GLM_PI_2f * up * up : -0.018f;
    return (Vertex){.position = {{cosf(latitude) * sinf(longitude), sinf(latitude),
                                  -cosf(latitude) * cosf(longitude)}},
                    .uv = {{across, 1 - up}}};
}

/* --- The skyline: the mountains or mesas beyond the hills. It is a panorama that
 * tools/art/skyline.py bakes, on a ring round the land, so it takes one texture read and a few
 * large triangles. */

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
    const Picture *panorama;
    int half;
} Arc;

/* The lowest row that is all sky over the segments on both sides of a column of vertices. */
static int clear_row(const Arc *arc, int column) {
    const int segment = HALF_COLUMNS / HALF_SEGMENTS, clear = 12;
    int first = column > 0 ? column - 1 : 0, last = column < HALF_SEGMENTS ? column + 1 : column;
    for (int row = 1; row < HALF_ROWS; row++) {
        size_t start = (size_t)(arc->half * HALF_ROWS + row) * HALF_COLUMNS;
        for (int x = first * segment; x < last * segment; x++)
            if (arc->panorama->pixels[4 * (start + (size_t)x) + 3] > clear) return row - 1;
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

bool sky_pass_build(SkyPass *sky, const DrawContext *context, Error *error) {
    Ground ground = context->world->terrain.ground;
    if (sky->panorama.id && sky->ground == ground) return true;
    Picture picture;
    if (!art_decode(&picture, panoramas[ground].colour, panoramas[ground].alpha, error))
        return false;
    sky->ground = ground;
    texture_create(&sky->panorama, &(TextureDesc){.width = picture.width, .height = picture.height},
                   picture.pixels);
    texture_bind(&sky->panorama, UNIT_SKYLINE);

    MeshBuilder *builder = context->builder;
    for (int half = 0; half < 2; half++)
        builder_add_patch(builder,
                          &(Patch){HALF_SEGMENTS, 1, false, ring_vertex, &(Arc){&picture, half}});
    builder_upload(builder, &sky->skyline, &plain_layout);
    picture_free(&picture);
    builder_add_patch(builder, &(Patch){LONGITUDES, LATITUDES + 1, .vertex_at = dome_vertex});
    builder_upload(builder, &sky->dome, &plain_layout);
    return true;
}

static bool sees_glare(const DrawContext *context) {
    const float range = 1000;
    vec3s sun = glms_vec3_muladds(context->scene.sun_direction, range, context->scene.eye);
    return sphere_in_view(context, sun, GLARE_REACH * range);
}

void sky_pass_draw_dome(const SkyPass *sky, const DrawContext *context) {
    bool is_dark = context->scene.night > 0 || context->scene.overcast > 0.01f;
    int fair = sees_glare(context) ? PROGRAM_SKY : PROGRAM_SUNLESS_SKY;
    programs_use(context->programs, &sky_dome_programs[is_dark ? PROGRAM_DARK_SKY : fair]);
    int all = sky->dome.index_count;
    /* Ripples would hide the upper sky's detail in a reflection. */
    bool is_plain = context->quality == QUALITY_LOW ||
                    (context->is_reflection && context->scene.eye.y < 0 && !context->from_below);
    int lower = is_dark || is_plain ? all : 6 * LONGITUDES * LOWER_ROWS;
    bool is_coarse = context->is_mirrored && context->quality == QUALITY_LOW;
    texture_bind(&context->art->textures[is_coarse ? ART_COARSE_CLOUDS : ART_CLOUDS], UNIT_CLOUDS);
    glDepthMask(GL_FALSE); /* it is as far as a cleared pixel */
    mesh_draw_range(&sky->dome, 0, lower);
    if (lower < all) {
        programs_use(context->programs, &sky_dome_programs[PROGRAM_UPPER_SKY]);
        mesh_draw_range(&sky->dome, lower, all - lower);
    }
    glDepthMask(GL_TRUE);
}

void sky_pass_draw_skyline(const SkyPass *sky, const DrawContext *context) {
    programs_use(context->programs, &sky_dome_programs[PROGRAM_SKYLINE]);
    mesh_draw(&sky->skyline);
}

void sky_pass_free(SkyPass *sky) {
    mesh_free(&sky->dome);
    mesh_free(&sky->skyline);
    texture_free(&sky->panorama);
}
