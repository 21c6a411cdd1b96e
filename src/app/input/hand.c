#include "app/input/hand.h"

#include <math.h>

#define PEBBLE 2.0f        /* times a finger's touch */
#define AIM_STEP 0.005f    /* metres; smaller changes would only lengthen a replay */
#define SHORTEST_WAKE 1.5f /* cells; a fast mouse reports far finer steps than the water has */

Pick hand_pick(const Game *game, vec2s point) {
    View view = game_view(game);
    float aspect = (float)game->shape_width / (float)game->shape_height;
    return pick_in_view(game->world, &view, aspect, point);
}

void hand_aim(Game *game, const Pick *pick) {
    if (game->world->settings.scene == SCENE_PICTURE) return;
    vec3s wanted = pick->position;
    Launcher trial = game->world->launcher;
    launcher_aim(&trial, &game->world->terrain, wanted.x, wanted.z);
    if (glms_vec3_distance(trial.aim, game->world->launcher.aim) < AIM_STEP) return;
    if (pick->kind == PICK_TARGET &&
        glms_vec2_eqv(on_ground(wanted), on_ground(level_focus(&game->world->terrain.level))))
        game_send(game, (Command){.type = COMMAND_AIM_TARGET});
    else
        game_send(game, (Command){.type = COMMAND_AIM, .aim = {wanted.x, wanted.z}});
}

static void drop(Game *game, WaterUv at, float weight) {
    game_send(game,
              (Command){.type = COMMAND_DROP,
                        .drop = {at.u, at.v, TOUCH_RADIUS * weight, TOUCH_STRENGTH * weight}});
}

void hand_fire(Game *game, const Pick *pick) {
    if (game->world->settings.scene == SCENE_PICTURE)
        drop(game, pick->spot, PEBBLE);
    else
        game_send(game, (Command){.type = COMMAND_FIRE});
}

static float cells_between(const Water *water, WaterUv from, WaterUv to) {
    return glms_vec2_distance(water_uv_to_cells(from, water), water_uv_to_cells(to, water));
}

void hand_stir(Game *game, Stroke *stroke, const Pick *pick) {
    Stroke next = {.down = true, .wet = pick->kind == PICK_WATER, .spot = pick->spot};
    WaterUv from = stroke->spot, to = next.spot;
    if (next.wet && stroke->wet) {
        if (cells_between(&game->world->ripples, from, to) < SHORTEST_WAKE) return;
        game_send(game, (Command){.type = COMMAND_WAKE, .wake = {from.u, from.v, to.u, to.v}});
    } else if (next.wet) {
        drop(game, to, 1);
    }
    *stroke = next;
}
