#include "render/overlay.h"

#include "asset/image/picture.h"
#include "gfx/driver.h"

#include <stdlib.h>

struct Overlay {
    Shader shader, picture_shader;
    Mesh quads;
    Texture atlas, pictures;
    bool has_glyphs; /* a new overlay may meet an atlas that is in use */
};

static const VertexLayout layout = {
    sizeof(OverlayVertex),
    .attributes = {PER_VERTEX(OverlayVertex, position),
                   PER_VERTEX(OverlayVertex, texel),
                   PER_VERTEX(OverlayVertex, local),
                   PER_VERTEX(OverlayVertex, half_size),
                   PER_VERTEX(OverlayVertex, radius),
                   PER_VERTEX(OverlayVertex, stroke),
                   PER_VERTEX(OverlayVertex, sheen),
                   PER_VERTEX(OverlayVertex, sheen_width),
                   {"in_colour", offsetof(OverlayVertex, colour), 4, GL_UNSIGNED_BYTE, false}}};

static void create_quads(Mesh *mesh) {
    static const uint16_t corners[6] = {0, 2, 1, 1, 2, 3};
    uint16_t indices[QUAD_CAPACITY * 6];
    for (int i = 0; i < QUAD_CAPACITY * 6; i++) indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    mesh_upload(
        mesh, &layout,
        &(MeshData){NULL, QUAD_CAPACITY * 4, indices, sizeof indices[0], QUAD_CAPACITY * 6});
}

static bool create_shader(Shader *shader, const char *defines, Error *error) {
    ShaderDesc desc = {
        "overlay.vert",    "overlay.frag",
        embedded_shaders,  .defines = defines,
        .layout = &layout, .samplers = (const char *const[]){"overlay_texture", NULL}};
    return shader_create(shader, &desc, error);
}

Overlay *overlay_create(Error *error) {
    Overlay *overlay = calloc(1, sizeof *overlay);
    if (!overlay) {
        error_set(error, "out of memory for the overlay");
        return NULL;
    }
    if (!create_shader(&overlay->shader, NULL, error)) {
        free(overlay);
        return NULL;
    }
    create_quads(&overlay->quads);
    texture_create(&overlay->atlas, &(TextureDesc){ATLAS_SIDE, ATLAS_SIDE, .format = FORMAT_R8},
                   NULL);
    return overlay;
}

void overlay_destroy(Overlay *overlay) {
    if (!overlay) return;
    shader_free(&overlay->shader);
    shader_free(&overlay->picture_shader);
    mesh_free(&overlay->quads);
    texture_free(&overlay->atlas);
    texture_free(&overlay->pictures);
    free(overlay);
}

static void upload_new_glyphs(const Texture *texture, Atlas *atlas) {
    if (atlas->dirty_top == atlas->dirty_bottom) return;
    texture_update(texture, atlas->dirty_top, atlas->dirty_bottom - atlas->dirty_top,
                   atlas->pixels[atlas->dirty_top], ATLAS_SIDE);
    atlas->dirty_top = atlas->dirty_bottom;
}

static bool load_pictures(Overlay *overlay, Error *error) {
    Picture grid;
    if (!overlay->picture_shader.program &&
        !create_shader(&overlay->picture_shader, "#define PICTURE\n", error))
        return false;
    if (!picture_embedded(&grid, "level_pictures.jpg", error)) return false;
    texture_create(&overlay->pictures,
                   &(TextureDesc){grid.width, grid.height, .format = FORMAT_RGBA8}, grid.pixels);
    picture_free(&grid);
    return true;
}

/* The two textures take turns on one unit, since the renderer keeps its own on all the others. */
static bool draw_quads(Overlay *overlay, OverlayVertex (*quads)[4], int count, vec2s target_size,
                       Error *error) {
    mesh_update_vertices(&overlay->quads, &layout, 0, 4 * count, quads);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (int first = 0, end = 0; first < count; first = end) {
        int is_picture = quads[first][0].is_picture;
        while (end < count && quads[end][0].is_picture == is_picture) end++;
        const Shader *shader = is_picture ? &overlay->picture_shader : &overlay->shader;
        glUseProgram(shader->program);
        shader_set_vec2(shader, "target_size", target_size);
        texture_bind(is_picture ? &overlay->pictures : &overlay->atlas, 0);
        mesh_draw_range(&overlay->quads, 6 * first, 6 * (end - first));
    }
    glDisable(GL_BLEND);
    GLenum code = driver_take_error();
    return code == GL_NO_ERROR || error_set(error, "OpenGL error 0x%04x in the overlay", code);
}

bool overlay_warm_up(Overlay *overlay, Error *error) {
    OverlayVertex empty_quads[2][4] = {[1][0].is_picture = true};
    return (overlay->pictures.id || load_pictures(overlay, error)) &&
           draw_quads(overlay, empty_quads, 2, (vec2s){{1, 1}}, error);
}

bool overlay_draw(Overlay *overlay, QuadBatch *batch, Error *error) {
    if (batch->quad_count == 0) return true;
    if (batch->has_pictures && !overlay->pictures.id && !load_pictures(overlay, error))
        return false;
    if (!overlay->has_glyphs) {
        batch->atlas->dirty_top = 0;
        batch->atlas->dirty_bottom = ATLAS_SIDE;
    }
    overlay->has_glyphs = true;
    upload_new_glyphs(&overlay->atlas, batch->atlas);
    vec2s target_size = {{(float)batch->width, (float)batch->height}};
    return draw_quads(overlay, batch->quads, batch->quad_count, target_size, error);
}
