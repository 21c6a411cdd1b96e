#include "app/script/app_command.h"
#include "app/script/script.h"
#include "base/array.h"
#include "base/random.h"
#include "scratch.h"

#include <math.h>

static Error error;

static Script parse(const char *text) {
    Script script;
    if (!script_parse(&script, "s.txt", text, strlen(text), &error)) fail_msg("%s", error.message);
    return script;
}

static AppCommand parse_one(const char *words) {
    char line[256];
    (void)snprintf(line, sizeof line, "0 %s", words);
    Script script = parse(line);
    assert_int_equal(script.command_count, 1);
    AppCommand command = script.commands[0].command;
    script_free(&script);
    return command;
}

static void assert_written_as(AppCommand command, const char *words) {
    TextBuffer written = {0};
    app_command_write(&command, &written);
    assert_string_equal(written.text, words);
    free(written.text);
}

static void every_command_is_read_into_its_fields_and_written_back(void **state) {
    (void)state;
    const struct {
        const char *words;
        Command command;
    } cases[COMMAND_TYPE_COUNT] = {
        {"drop 0.1 0.2 3 -4", {COMMAND_DROP, .drop = {0.1f, 0.2f, 3, -4}}},
        {"blob 0 1 6 1", {COMMAND_BLOB, .drop = {0, 1, 6, 1}}},
        {"wake 0.1 0.2 0.3 0.4", {COMMAND_WAKE, .wake = {0.1f, 0.2f, 0.3f, 0.4f}}},
        {"aim -1.5 2", {COMMAND_AIM, .aim = {-1.5f, 2}}},
        {"aim target", {.type = COMMAND_AIM_TARGET}},
        {"aim water", {.type = COMMAND_AIM_WATER}},
        {"shot depth-charge", {COMMAND_SHOT, .shot = SHOT_DEPTH_CHARGE}},
        {"fire", {.type = COMMAND_FIRE}},
        {"flatten", {.type = COMMAND_FLATTEN}},
        {"repeat-rain", {.type = COMMAND_REPEAT_RAIN}},
        {"reset", {.type = COMMAND_RESET}},
        {"solve", {.type = COMMAND_SOLVE}},
        {"round start", {.type = COMMAND_ROUND_START}},
        {"round stop", {.type = COMMAND_ROUND_STOP}},
        {"water-size 512 288", {COMMAND_WATER_SIZE, .water_size = {512, 288}}},
        {"spawn duck 1 2 3 0.5 0.25 90",
         {COMMAND_SPAWN, .spawn = {BODY_DUCK, {{1, 2, 3}}, 0.5f, 0.25f, 90}}},
        {"join 12", {COMMAND_JOIN, .strength = 12}},
        {"tow -4 1.5 4 2 1.1", {COMMAND_TOW, .tow = {-4, 1.5f, 4, 2, 1.1f}}},
        {"grab 7", {COMMAND_GRAB, .grab = 7}},
        {"pull 1 0 -2", {COMMAND_PULL, .pull = {{1, 0, -2}}}},
        {"let-go", {.type = COMMAND_LET_GO}},
        {"camera target", {COMMAND_CAMERA, .camera = CAMERA_TARGET}},
        {"look 1 2 3 4 5 6 0.7", {COMMAND_LOOK, .look = {{{1, 2, 3}}, {{4, 5, 6}}, 0.7f}}},
        {"glide 8 1 2 3 4 5 6 0.7", {COMMAND_GLIDE, .look = {{{1, 2, 3}}, {{4, 5, 6}}, 0.7f, 8}}},
        {"cut", {.type = COMMAND_CUT}},
        {"turn 0.5 -0.25", {COMMAND_TURN, .turn = {0.5f, -0.25f}}},
        {"zoom -2", {COMMAND_ZOOM, .zoom = -2}},
        {"move 1 2 3", {COMMAND_MOVE, .move = {1, 2, 3}}},
    };
    for (int i = 0; i < COMMAND_TYPE_COUNT; i++) {
        AppCommand read = parse_one(cases[i].words);
        assert_true(app_command_is(&read, (CommandType)i));
        assert_written_as(world_command(cases[i].command), cases[i].words);
        assert_written_as(read, cases[i].words);
    }
    assert_written_as(speed_command(0.25f), "speed 0.25");
    assert_written_as(parse_one("speed 0.25"), "speed 0.25");
    assert_written_as(setting_command(SETTING_WEATHER, WEATHER_STORM), "set weather storm");
    assert_written_as(parse_one("set weather storm"), "set weather storm");
    Command touch = parse_one("drop 0.5 0.5").world;
    assert_true(touch.drop.radius == TOUCH_RADIUS && touch.drop.strength == TOUCH_STRENGTH);
}

static void any_float_survives_being_written(void **state) {
    (void)state;
    Random random = random_seeded(1, STREAM_RAIN);
    TextBuffer written = {0};
    for (int trial = 0; trial < 20000; trial++) {
        Command command = {.type = COMMAND_ZOOM};
        uint32_t bits = trial ? random_bits(&random) : 0x80000000;
        memcpy(&command.zoom, &bits, sizeof bits);
        if (!(fabsf(command.zoom) <= 1e6f)) continue;
        written.length = 0;
        app_command_write(&(AppCommand){.world = command}, &written);
        Command read = parse_one(written.text).world;
        assert_memory_equal(&read.zoom, &bits, sizeof bits);
    }
    free(written.text);
}

static void commands_come_at_their_ticks_even_after_sixty_days(void **state) {
    (void)state;
    Script script = parse("\xEF\xBB\xBF# start\r\n\r\n0.008 FIRE\r\n\t0.009\tFlatten # soon\r"
                          "5184000.0167 Aim  Target");
    assert_int_equal(script_next(&script, 0)->world.type, COMMAND_FIRE);
    assert_null(script_next(&script, 0));
    assert_int_equal(script_next(&script, 1)->world.type, COMMAND_FLATTEN);
    assert_null(script_next(&script, 311040000));
    assert_int_equal(script_next(&script, 311040001)->world.type, COMMAND_AIM_TARGET);
    assert_null(script_next(&script, UINT64_MAX));
    script_free(&script);
}

static void a_bad_line_is_named_with_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"fire", "a line starts with a time in seconds, but 'fire' is not a number"},
        {"0.5 fire", "time 0.5 is before the line above"},
        {"1,5 fire", "use a point for decimals"},
        {"1e30 fire", "out of range"},
        {"2", "a command must follow the time"},
        {"2 fyre", "unknown command 'fyre'; there are drop, blob, wake, aim, shot, fire,"},
        {"2 fire twice", "fire: 'twice' is one word too many"},
        {"2 drop 0.5", "drop: V is missing; write drop U V [RADIUS] [STRENGTH]"},
        {"2 drop 50 50", "U 50 is out of range"},
        {"2 drop nan 0", "U 'nan' is not a number"},
        {"2 zoom 0x10", "'0x10' is not a number"},
        {"2 aim there", "write aim X Z, or aim target, or aim water"},
        {"2 round", "write round start, or round stop"},
        {"2 camera top", "'top' is not one of overview, follow, target, free"},
        {"2 water-size 64.5 64", "WIDTH 64.5 is not a whole number"},
        {"2 speed 0", "FACTOR 0 is out of range"},
        {"2 set fog on", "unknown setting 'fog'"},
        {"2 set weather", "give a setting's name and one value"},
        {"2 set weather snow", "weather: 'snow' is not one of"},
        {"2 set seed 4", "write: 0 option seed VALUE"},
        {"2 option seed 4", "its time must be 0"},
        {"2 format 3", "format 3 is from a newer version"},
        {"2 check 123", "not a hash"},
        {"2 \033[2J", "unknown command '?[2J'"},
    };
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        char text[100];
        int size = snprintf(text, sizeof text, "1 fire\r\n\r\n%s\r\n9 fire\r\n", cases[i][0]);
        Script script;
        assert_false(script_parse(&script, "s.txt", text, (size_t)size, &error));
        assert_says(error, "s.txt: line 3: ");
        assert_says(error, cases[i][1]);
    }
}

static void only_a_comment_may_be_of_any_length(void **state) {
    (void)state;
    static char text[9000];
    (void)snprintf(text, sizeof text, "0 fire # %08000d\n1 fire", 1);
    Script script = parse(text);
    assert_int_equal(script.command_count, 2);
    script_free(&script);
    int size = snprintf(text, sizeof text, "0 zoom %08000d", 1);
    assert_false(script_parse(&script, "s.txt", text, (size_t)size, &error));
    assert_says(error, "line 1: longer than the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_is_read_into_its_fields_and_written_back),
        cmocka_unit_test(any_float_survives_being_written),
        cmocka_unit_test(commands_come_at_their_ticks_even_after_sixty_days),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(only_a_comment_may_be_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
