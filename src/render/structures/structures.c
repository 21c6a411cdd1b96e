#include "render/structures/structures.h"

const Program structures_programs[1] = {0};

void structures_pass_build(StructuresPass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void structures_pass_update(StructuresPass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void structures_pass_draw(StructuresPass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void structures_pass_draw_blended(StructuresPass *pass, const DrawContext *context) {
    (void)pass, (void)context;
}

void structures_pass_free(StructuresPass *pass) {
    (void)pass;
}
