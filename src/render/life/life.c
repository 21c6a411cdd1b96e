#include "render/life/life.h"

const Program life_programs[1] = {0};

void life_pass_build(LifePass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void life_pass_update(LifePass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void life_pass_draw(LifePass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void life_pass_draw_blended(LifePass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void life_pass_draw_over_picture(LifePass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void life_pass_free(LifePass *pass) {
    (void)pass;
}
