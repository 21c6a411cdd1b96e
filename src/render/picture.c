/* Rain on a picture that covers the viewport: one triangle, with all the work in picture.frag. */
#include "render/picture.h"
#include "render/water/water_view.h"
#include "sim/pond.h"

enum {
    PROGRAM_PICTURE,
    PROGRAM_GENERAL,
    PROGRAM_PICTURE_HEIGHTS,
    PROGRAM_PICTURE_WIRES,
    PROGRAM_SHRINK,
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
    [PROGRAM_SHRINK] = {"fullscreen.vert", "shrink.frag", .block = BLOCK_NONE},
};

/* With more than this, a plain filter would alias. */
#define MOST_TEXELS_PER_PIXEL 1.55f
/* Low quality shrinks a slide sooner, since in software each of its cache lines is waited for. */
#define MOST_TEXELS_PER_PIXEL_ON_LOW 1.2f
/* A cell wider than this needs the cubic filter. */
#define MOST_PIXELS_PER_CELL 3.0f

static void free_slide(SlideTexture *slide) {
    texture_free(&slide->texture);
    render_target_free(&slide->shrunk);
}

void picture_pass_set_slide(PicturePass *pass, Slide slide, const Picture *picture) {
    SlideTexture *slot = &pass->slides[slide];
    slot->shrunk_share = glms_vec2_zero();
    if (!picture)
        free_slide(slot);
    else if (picture->width == slot->texture.width && picture->height == slot->texture.height)
        texture_update(&slot->texture, 0, picture->height, picture->pixels, picture->width);
    else
        texture_create(&slot->texture,
                       &(TextureDesc){.width = picture->width, .height = picture->height},
                       picture->pixels);
}

void picture_pass_advance(PicturePass *pass) {
    free_slide(&pass->slides[SLIDE_CURRENT]);
    pass->slides[SLIDE_CURRENT] = pass->slides[SLIDE_NEXT];
    pass->slides[SLIDE_NEXT] = (SlideTexture){0};
}

void picture_pass_free(PicturePass *pass) {
    for (int slide = 0; slide < SLIDE_COUNT; slide++) free_slide(&pass->slides[slide]);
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

/* As much is added at each end, so that the texels lie on the pixels. */
static int with_margins(int pixels, float share_in_view) {
    return pixels + 2 * (int)((float)pixels * (1 / share_in_view - 1) / 2);
}

static void shrink_slide(SlideTexture *slide, Programs *programs, const RenderTargetDesc *desc,
                         float texels_per_pixel) {
    vec2s share = {{texels_per_pixel * (float)desc->width / (float)slide->texture.width,
                    texels_per_pixel * (float)desc->height / (float)slide->texture.height}};
    if (desc->width == slide->shrunk.width && desc->height == slide->shrunk.height &&
        glms_vec2_eqv(share, slide->shrunk_share))
        return;
    slide->shrunk_share = share;
    render_target_begin(&slide->shrunk, desc);
    bool would_alias = texels_per_pixel > MOST_TEXELS_PER_PIXEL;
    texture_bind(&slide->texture, UNIT_SOURCE);
    if (would_alias) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    would_alias ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    const Shader *shader = programs_use(programs, &picture_programs[PROGRAM_SHRINK]);
    shader_set_vec2(shader, "share", share);
    shader_set_float(shader, "level", log2f(texels_per_pixel));
    mesh_draw_fullscreen(&programs->fullscreen);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

/* Scales it to cover the target, centred. Returns the share in view of the texture that it binds.
 */
static vec2s bind_slide(SlideTexture *slide, TextureUnit unit, const DrawContext *context,
                        const RenderTarget *target) {
    float across = (float)slide->texture.width / (float)target->width,
          down = (float)slide->texture.height / (float)target->height;
    float texels_per_pixel = fminf(across, down);
    vec2s share = {{texels_per_pixel / across, texels_per_pixel / down}};
    bool is_low = context->quality == QUALITY_LOW;
    if (texels_per_pixel <= (is_low ? MOST_TEXELS_PER_PIXEL_ON_LOW : MOST_TEXELS_PER_PIXEL)) {
        render_target_free(&slide->shrunk);
        texture_bind(&slide->texture, unit);
        return share;
    }
    RenderTargetDesc desc = {with_margins(target->width, share.x),
                             with_margins(target->height, share.y), .format = FORMAT_RGBA8};
    shrink_slide(slide, context->programs, &desc, texels_per_pixel);
    texture_bind(&slide->shrunk.colour, unit);
    return (vec2s){
        {(float)target->width / (float)desc.width, (float)target->height / (float)desc.height}};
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
    uniforms.slide_share = bind_slide(&pass->slides[SLIDE_CURRENT], UNIT_SLIDE, context, target);
    uniforms.next_slide_share = bind_slide(&pass->slides[fading ? SLIDE_NEXT : SLIDE_CURRENT],
                                           UNIT_NEXT_SLIDE, context, target);
    uniform_block_upload(&pass->uniform_buffer, &uniforms, sizeof uniforms);
    if (frame->quality != QUALITY_LOW)
        caustics_pass_draw_for_picture(&pass->caustics, context, target, uniforms.cells_in_view);

    bool cells_would_show = frame->quality != QUALITY_LOW &&
                            (float)target->width > MOST_PIXELS_PER_CELL * uniforms.cells_in_view.x;
    bool is_general = frame->slide_fade > 0 || cells_would_show || frame->world->life.koi_count > 0;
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
