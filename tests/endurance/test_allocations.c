/* A frame allocates nothing. The linker passes our own code's calls to the allocators through here,
 * and leaves those of SDL and the driver alone. */
#include "app/virtual_pad.h"
#include "meadow.h"

#include <stdatomic.h>

static atomic_int allocations;

#define COUNTED(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        allocations++;                                                                             \
        return __real_##name arguments;                                                            \
    }

/* clang-format off */
COUNTED(malloc, (size_t size), (size))
COUNTED(calloc, (size_t count, size_t size), (count, size))
COUNTED(realloc, (void *old, size_t size), (old, size))
COUNTED(SDL_malloc, (size_t size), (size))
COUNTED(SDL_strdup, (const char *text), (text))
/* clang-format on */

static void play(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        player_frame();
        if (frame % 15 == 0) player_draw();
    }
}

static void start(const char *options) {
    allocations = 0;
    player_start("allocations", options);
    play(1);
    assert_true(allocations > 0);
}

static void fire_at(CommandType aim) {
    app_send(APP, (Command){.type = aim});
    app_send(APP, (Command){.type = COMMAND_FIRE});
    play(200);
}

static void playing_on_the_range_allocates_nothing(void **state) {
    (void)state;
    start("--size 96x54 --weather storm --frame-times on");
    VirtualPad pad;
    virtual_pad_plug(&pad, 0, 0);
    allocations = 0;
    virtual_pad_stick(&pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.5f, 0);
    player_click(SDL_BUTTON_LEFT, player_pixel(OPEN_WATER));
    player_tap(SDL_SCANCODE_N);
    player_click(SDL_BUTTON_LEFT, player_pixel(WORLD->bodies.list[1].pose.centre));
    fire_at(COMMAND_AIM_TARGET);
    player_tap(SDL_SCANCODE_C);
    fire_at(COMMAND_AIM_WATER);
    player_tap(SDL_SCANCODE_ESCAPE);
    player_tap(SDL_SCANCODE_DOWN);
    play(30);
    assert_int_equal(allocations, 0);
    assert_true(player.events[EVENT_TOUCH] && player.events[EVENT_HIT] &&
                player.events[EVENT_SPLASH] && ui_is_open(UI));
    assert_true(player.commands[COMMAND_SPAWN] && player.commands[COMMAND_GRAB]);
    virtual_pad_unplug(&pad);
}

static void rain_on_a_picture_allocates_nothing(void **state) {
    (void)state;
    start("--size 96x54 --scene picture");
    allocations = 0;
    player_click(SDL_BUTTON_LEFT, (vec2s){{40, 30}});
    play(300);
    assert_int_equal(allocations, 0);
    assert_true(player.events[EVENT_TOUCH] && player.events[EVENT_DRIP]);
}

/* Its replay is kept in memory, in a buffer that doubles. */
static void a_round_allocates_only_as_its_replay_doubles(void **state) {
    (void)state;
    start("--size 96x54");
    app_send(APP, (Command){.type = COMMAND_ROUND_START});
    play(1);
    allocations = 0;
    for (int frame = 0; frame < 1000; frame++)
        player_move_mouse((vec2s){{(float)(20 + frame % 50), 40}});
    fire_at(COMMAND_AIM_WATER);
    assert_true(player.commands[COMMAND_AIM] > 900);
    assert_in_range(allocations, 0, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(playing_on_the_range_allocates_nothing),
        player_test(rain_on_a_picture_allocates_nothing),
        player_test(a_round_allocates_only_as_its_replay_doubles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
