/* Rain on a picture that covers the viewport: one triangle, with all the work in picture.frag. */
#include "render/picture.h"
#include "render/water/water_view.h"
#include "sim/pond.h"

enum {
    PROGRAM_PICTURE,
    PROGRAM_GENERAL,
    PROGRAM_PICTURE_HEIGHTS,
    PROGRAM_PICTURE_WIRES,
    PROGRAM_COUNT
};

const Program picture_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_PICTURE] = {"picture.vert", "picture.frag", .block = BLOCK_PICTURE},
    [PROGRAM_GENERAL] = {"picture.vert", "picture.frag", .define = "GENERAL",
                         .block = BLOCK_PICTURE},
    [PROGRAM_PICTURE_HEIGHTS] = {"picture.vert", "heights.frag", .define = "PICTURE",
                                 .block = BLOCK_PICTURE},
    [PROGRAM_PICTURE_WIRES] = {"wire.vert", "wire.frag", .define = "PICTURE",
                               .block = BLOCK_PICTURE},
};

/* Mipmaps are slow to make and to read, so they are used only where a plain filter would alias. */
#define MOST_TEXELS_PER_PIXEL 1.55f
/* A cell wider than this needs the cubic filter. */
#define MOST_PIXELS_PER_CELL 3.0f

void picture_pass_set_slide(PicturePass *pass, Slide slide, const Picture *picture) {
    SlideTexture *slot = &pass->slides[slide];
    slot->has_mipmaps = false;
    if (!picture)
        texture_free(&slot->texture);
    else if (picture->width == slot->texture.width && picture->height == slot->texture.height)
        texture_update(&slot->texture, 0, picture->height, picture->pixels, picture->width);
    else
        texture_create(&slot->texture,
                       &(TextureDesc){.width = picture->width, .height = picture->height},
                       picture->pixels);
}

void picture_pass_advance(PicturePass *pass) {
    texture_free(&pass->slides[SLIDE_CURRENT].texture);
    pass->slides[SLIDE_CURRENT] = pass->slides[SLIDE_NEXT];
    pass->slides[SLIDE_NEXT] = (SlideTexture){0};
}

void picture_pass_free(PicturePass *pass) {
    for (int slide = 0; slide < SLIDE_COUNT; slide++) texture_free(&pass->slides[slide].texture);
    caustics_pass_free(&pass->caustics);
    life_pass_free(&pass->life);
    render_target_free(&pass->koi);
    glDeleteBuffers(1, &pass->uniform_buffer);
}

static bool load_pebble_bed(PicturePass *pass, Error *error) {
    Picture picture;
    if (!picture_embedded(&picture, "pebble_bed.jpg", error)) return false;
    picture_pass_set_slide(pass, SLIDE_CURRENT, &picture);
    picture_free(&picture);
    return true;
}

/* Scales it to cover the target, centred. Gives the share of it in view, and its mipmap level. */
static void bind_slide(SlideTexture *slide, TextureUnit unit, const RenderTarget *target,
                       vec2s *share, float *level) {
    float across = (float)slide->texture.width / (float)target->width,
          down = (float)slide->texture.height / (float)target->height;
    float texels_per_pixel = fminf(across, down);
    bool minified = texels_per_pixel > MOST_TEXELS_PER_PIXEL;
    texture_bind(&slide->texture, unit);
    if (minified && !slide->has_mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    slide->has_mipmaps |= minified;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    minified ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    *share = (vec2s){{texels_per_pixel / across, texels_per_pixel / down}};
    *level = minified ? log2f(texels_per_pixel) : 0;
}

/* With no koi it is one clear texel. */
static void draw_koi(PicturePass *pass, const DrawContext *context, const RenderTarget *target) {
    bool any = context->world->life.koi_count > 0;
    if (any || pass->koi.width * pass->koi.height != 1) {
        render_target_begin(&pass->koi,
                            &(RenderTargetDesc){any ? target->width : 1, any ? target->height : 1,
                                                FORMAT_RGBA8, .depth = DEPTH_BUFFER});
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (any) life_pass_draw_over_picture(&pass->life, context);
    }
    texture_bind(&pass->koi.colour, UNIT_REFRACTION);
}

bool picture_pass_draw(PicturePass *pass, const DrawContext *context, const RenderTarget *target,
                       Error *error) {
    const Frame *frame = context->frame;
    Programs *programs = context->programs;
    if (!pass->slides[SLIDE_CURRENT].texture.id && !load_pebble_bed(pass, error)) return false;
    draw_koi(pass, context, target);
    const Ripple *water = frame->world->ripples;
    vec2s cells = {{(float)ripple_grid(water).width, (float)ripple_grid(water).length}};
    vec2s share = water_share_in_view(water, (float)target->width / (float)target->height);
    PictureUniforms uniforms = {.grid_cells = cells,
                                .cells_in_view = glms_vec2_mul(cells, share),
                                .fade = frame->slide_fade,
                                .water_light = frame->water_light};
    bool fading = frame->slide_fade > 0 && pass->slides[SLIDE_NEXT].texture.id;
    bind_slide(&pass->slides[SLIDE_CURRENT], UNIT_SLIDE, target, &uniforms.slide_share,
               &uniforms.slide_level);
    bind_slide(&pass->slides[fading ? SLIDE_NEXT : SLIDE_CURRENT], UNIT_NEXT_SLIDE, target,
               &uniforms.next_slide_share, &uniforms.next_slide_level);
    uniform_block_upload(&pass->uniform_buffer, &uniforms, sizeof uniforms);
    if (frame->quality != QUALITY_LOW)
        caustics_pass_draw_for_picture(&pass->caustics, context, target, uniforms.cells_in_view);

    bool cells_would_show = frame->quality != QUALITY_LOW &&
                            (float)target->width > MOST_PIXELS_PER_CELL * uniforms.cells_in_view.x;
    bool is_general = fading || cells_would_show || frame->world->life.koi_count > 0;
    render_target_bind(target);
    if (frame->view_mode == VIEW_NORMAL)
        programs_use(programs, &picture_programs[is_general ? PROGRAM_GENERAL : PROGRAM_PICTURE]);
    else
        water_view_use(programs, &picture_programs[PROGRAM_PICTURE_HEIGHTS], frame);
    mesh_draw_fullscreen(&programs->fullscreen);
    if (frame->view_mode == VIEW_WIREFRAME)
        water_view_draw_wires(programs, &picture_programs[PROGRAM_PICTURE_WIRES], frame);
    return true;
}
