/* A keyboard that turns French while the game runs. */
#include "app/player.h"

static bool french;

SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode) {
    static const char american_letters[] = "abcdefghijklmnopqrstuvwxyz";
    static const char french_letters[] = "qbcdefghijkl,noparstuvzxyw";
    if (scancode < SDL_SCANCODE_A || scancode > SDL_SCANCODE_Z)
        return SDL_SCANCODE_TO_KEYCODE(scancode);
    return (french ? french_letters : american_letters)[scancode - SDL_SCANCODE_A];
}

static const char *label(Action action) {
    return APP->input.labels.text[SCHEME_MOUSE_AND_KEYS][action];
}

static void keys_keep_their_places_and_show_what_is_printed_on_them(void **state) {
    (void)state;
    player_start("layout", "");
    assert_string_equal(label(ACTION_MOVE), "W A S D Q E");
    french = true;
    player_push((SDL_Event){.type = SDL_KEYMAPCHANGED});
    assert_string_equal(label(ACTION_MOVE), "Z Q S D A E");
    assert_string_equal(label(ACTION_WATER_MODEL), ",");
    player_tap(SDL_SCANCODE_M);
    assert_int_equal(WORLD->settings.water_model, RIPPLE_EIGHT_PIXEL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        player_test(keys_keep_their_places_and_show_what_is_printed_on_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
