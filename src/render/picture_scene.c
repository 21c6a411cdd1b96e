#include "render/picture_scene.h"

#include "render/gpu/texture.h"
#include "sim/pond.h"

void picture_scene_set(PictureScene *scene, Slide slide, const Picture *picture) {
    glDeleteTextures(1, &scene->slides[slide].texture);
    scene->slides[slide] = (SlideTexture){0};
    if (!picture) return;
    GLuint texture = texture_create(&(TextureDesc){.unit = UNIT_SLIDE}, picture->width,
                                    picture->height, picture->pixels);
    scene->slides[slide] = (SlideTexture){texture, picture->width, picture->height, false};
}

void picture_scene_advance(PictureScene *scene) {
    picture_scene_set(scene, SLIDE_CURRENT, NULL);
    scene->slides[SLIDE_CURRENT] = scene->slides[SLIDE_NEXT];
    scene->slides[SLIDE_NEXT] = (SlideTexture){0};
}

void picture_scene_free(PictureScene *scene) {
    for (int slide = 0; slide < SLIDE_COUNT; slide++) picture_scene_set(scene, slide, NULL);
}

static bool load_pebble_bed(PictureScene *scene, Error *error) {
    Picture picture;
    if (!picture_embedded(&picture, "pebble_bed.jpg", error)) return false;
    picture_scene_set(scene, SLIDE_CURRENT, &picture);
    picture_free(&picture);
    return true;
}

/* Scales a slide to cover the canvas, centred. Mipmaps are slow to make and to read in software,
 * so they are used only for a slide too large for a plain filter. */
static void fit(SlideTexture *slide, Unit unit, GLint uniform, const RenderTarget *canvas) {
    float across = (float)slide->width / (float)canvas->width,
          down = (float)slide->height / (float)canvas->height;
    float texels_per_pixel = fminf(across, down);
    bool shrunk = texels_per_pixel > 1.55f;
    texture_bind(unit, slide->texture);
    if (shrunk && !slide->has_mipmaps) glGenerateMipmap(GL_TEXTURE_2D);
    slide->has_mipmaps |= shrunk;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    shrunk ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    glUniform3f(uniform, texels_per_pixel / across, texels_per_pixel / down,
                shrunk ? log2f(texels_per_pixel) : 0);
}

bool picture_scene_draw(PictureScene *scene, Programs *programs, const Frame *frame,
                        const RenderTarget *canvas, Error *error) {
    if (!scene->slides[SLIDE_CURRENT].texture && !load_pebble_bed(scene, error)) return false;
    bool fading = frame->slide_fade > 0 && scene->slides[SLIDE_NEXT].texture;
    const WaterDesc *water = &frame->world->ripples.desc;
    vec2s share =
        water_share_in_view(&frame->world->ripples, (float)canvas->width / (float)canvas->height);
    bool cells_would_show =
        frame->quality != QUALITY_LOW && (float)canvas->width > 3 * (float)water->width * share.x;
    render_target_bind(canvas);
    programs_use(programs, fading || cells_would_show ? PROGRAM_CROSS_FADE : PROGRAM_PICTURE);
    fit(&scene->slides[SLIDE_CURRENT], UNIT_SLIDE, programs_uniform(programs, "fits[0]"), canvas);
    fit(&scene->slides[fading ? SLIDE_NEXT : SLIDE_CURRENT], UNIT_NEXT_SLIDE,
        programs_uniform(programs, "fits[1]"), canvas);
    glUniform1f(programs_uniform(programs, "fade"), frame->slide_fade);
    glUniform2f(programs_uniform(programs, "grid_cells"), (float)water->width,
                (float)water->height);
    glUniform2f(programs_uniform(programs, "water_share"), share.x, share.y);
    glUniform1f(programs_uniform(programs, "water_light"), frame->water_light);
    programs_fill_viewport(programs);
    return true;
}
