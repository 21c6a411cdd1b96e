#include "render/range/plants.h"

void plants_free(Plants *plants) {
    mesh_free(&plants->trees);
    mesh_free(&plants->tufts);
}

static bool is_in_view(const Sprite *card, const Pass *pass) {
    vec4s middle = glms_vec4(card->position, 1);
    middle.y += card->size / 2;
    for (int side = 0; side < 4; side++)
        if (glms_vec4_dot(pass->frustum[side], middle) < -0.7f * card->size) return false;
    return true;
}

static void draw_cards(Mesh *mesh, const Sprite *cards, int count, Builder *builder,
                       DepthSort *sort, const Pass *pass) {
    depth_sort_begin(sort, pass->frame->view.eye);
    for (const Sprite *card = cards; card < cards + count; card++) {
        float range = glms_vec3_distance(card->position, pass->frame->view.eye);
        if (card->size > 2.5f * range * pass->block->pixel_angle && is_in_view(card, pass))
            depth_sort_add(sort, card);
    }
    builder_clear(builder);
    for (const Sprite *card; (card = depth_sort_take(sort));) builder_add_sprite(builder, card);
    mesh_upload(mesh, builder);
    mesh_draw(mesh);
}

void plants_draw(Plants *plants, Builder *builder, DepthSort *sort, const Pass *pass) {
    const Planting *planting = &plants->planting;
    programs_use(pass->programs, PROGRAM_TREE);
    draw_cards(&plants->trees, planting->trees, planting->tree_count, builder, sort, pass);
    programs_use(pass->programs, PROGRAM_TUFT);
    draw_cards(&plants->tufts, planting->tufts,
               pass->mirrored ? planting->reed_count : planting->tuft_count, builder, sort, pass);
}
