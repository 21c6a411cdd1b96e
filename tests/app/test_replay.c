#include "app/script/replay.h"
#include "app/script/script.h"
#include "base/random.h"
#include "meadow.h"
#include "scratch.h"

enum { TICKS = 150 };

static Error error;

static World *create_world(const Settings *settings) {
    WorldSettings world_settings = settings_world(settings);
    return world_create(&meadow()->level, &world_settings, (uint64_t)settings->value[SETTING_SEED],
                        FASTEST_CPU);
}

static Settings unusual_settings(void) {
    Settings settings = settings_defaults();
    settings.value[SETTING_SEED] = 9007199254740991.0;
    settings.value[SETTING_WATER_GRID] = 96;
    settings.value[SETTING_WATER_DAMPING] = 1.0 / 70;
    settings.value[SETTING_QUALITY] = 0;
    return settings;
}

/* Touches the water on every tick. Returns the world as it ends. */
static World *record(Replay *replay, const Settings *settings) {
    World *world = create_world(settings);
    Random random = random_seeded(2, STREAM_RAIN);
    for (int tick = 0; tick < TICKS; tick++) {
        Command command = {COMMAND_DROP, .drop = {.v = 0.5f, .radius = 2, .strength = 1}};
        command.drop.u = random_between(&random, 0, 1);
        world_apply(world, &command);
        replay_command(replay, &(AppCommand){.world = command});
        world_step(world);
        replay_step(replay, world);
    }
    return world;
}

/* Returns how often it was said to diverge. */
static int play(Script *script, uint32_t *hash) {
    Settings settings = settings_defaults();
    settings_override(&settings, &script->options);
    assert_int_equal(settings_int(&settings, SETTING_QUALITY), SETTING_QUALITY_AUTO);
    World *world = create_world(&settings);
    int complaints = 0;
    while (world->tick < script->end_tick) {
        for (const AppCommand *command; (command = script_next(script, world->tick));)
            world_apply(world, &command->world);
        world_step(world);
        complaints += !script_verify(script, world->tick, world, &error);
    }
    *hash = world_hash(world);
    world_destroy(world);
    script_free(script);
    return complaints;
}

static void plays_back_to_the_same_hash_or_says_where_not(void **state) {
    (void)state;
    Settings settings = unusual_settings();
    Output output;
    assert_true(output_open(&output, "replay.txt", &replay_kind, &error));
    Replay *replay = replay_create(&output, &settings, &error);
    World *world = record(replay, &settings);
    assert_true(replay_finish(replay, world, &error));
    replay_destroy(replay);
    output_close(&output);

    Script script;
    uint32_t hash = 0;
    assert_true(script_load(&script, "replay.txt", &error));
    assert_true(script.has_end && script.end_tick == TICKS && script.check_count == 3);
    assert_int_equal(play(&script, &hash), 0);
    assert_int_equal(hash, world_hash(world));
    world_destroy(world);

    assert_true(script_load(&script, "replay.txt", &error));
    script.commands[70].command.world.type = COMMAND_FIRE;
    assert_int_equal(play(&script, &hash), 1);
    assert_says(error, "diverged by 2.00 s (tick 120)");
}

static void a_command_after_the_last_step_is_no_divergence(void **state) {
    (void)state;
    Settings settings = unusual_settings();
    Replay *replay = replay_create(NULL, &settings, &error);
    World *world = record(replay, &settings);
    const Command late = {.type = COMMAND_FLATTEN};
    const AppCommand private = setting_command(SETTING_FULLSCREEN, 1);
    world_apply(world, &late);
    replay_command(replay, &(AppCommand){.world = late});
    replay_command(replay, &private);
    assert_true(replay_finish(replay, world, &error));
    world_destroy(world);

    const char *text = replay_text(replay);
    assert_null(strstr(text, "fullscreen"));
    Script script;
    uint32_t hash = 0;
    assert_true(script_parse(&script, "memory", text, strlen(text), &error));
    assert_int_equal(play(&script, &hash), 0);
    replay_destroy(replay);
}

static void the_file_is_a_whole_script_while_it_is_being_written(void **state) {
    (void)state;
    Settings settings = unusual_settings();
    Output output;
    assert_true(output_open(&output, "replay.txt", &replay_kind, &error));
    Replay *replay = replay_create(&output, &settings, &error);
    world_destroy(record(replay, &settings));
    Script script;
    assert_true(script_load(&script, "replay.txt", &error));
    assert_int_equal(script.command_count, 120);
    for (size_t i = 0; i < script.command_count; i++) assert_int_equal(script.commands[i].tick, i);
    assert_true(script.has_end && script.end_tick == 120);
    script_free(&script);
    replay_destroy(replay);
    output_close(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(plays_back_to_the_same_hash_or_says_where_not),
        scratch_test(a_command_after_the_last_step_is_no_divergence),
        scratch_test(the_file_is_a_whole_script_while_it_is_being_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
