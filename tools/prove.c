/* Proves, plays, solves and maps puzzles, with nothing simulated that cannot change an outcome.
 * docs/levels.md has the manual. */
#include "base/file.h"
#include "base/integers.h"
#include "base/text.h"
#include "sim/campaign.h"
#include "sim/collision.h"
#include "sim/units.h"
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#define USAGE                                                                                      \
    "usage: prove all|quick [LEVEL]...   the whole proof, or the solution alone\n"                 \
    "       prove play LEVEL [SHOT]...   what happens, and when\n"                                 \
    "       prove search LEVEL [SHOT]... a solution near these shots that forgives errors\n"       \
    "       prove map LEVEL              the pond from above\n"                                    \
    "A LEVEL is a name or a file; with none, it is the whole campaign. A SHOT is\n"                \
    "SECONDS KIND X Z; with none, they are the level's own solution."

enum { EXIT_USAGE = 2 };
enum { SHAKY_RUNS = 20, SHAKY_WINS_NEEDED = 14, RANDOM_RUNS = 30, RANDOM_WINS_ALLOWED = 2 };
enum { IDLE_TICKS = 30 * TICKS_PER_SECOND, SHAKY_TICKS = TICKS_PER_SECOND / 10 };
enum { SHORTEST_GAP = 3 * TICKS_PER_SECOND / 4, LONGEST_RANDOM_GAP = 3 * TICKS_PER_SECOND };
#define SHAKY_METRES 0.1f

typedef struct {
    SolutionShot shots[SHOT_LIMIT];
    int count;
} Plan;

static const Level *level_of(const World *world) {
    return &world->terrain.level;
}

static float seconds_of(int ticks) {
    return (float)ticks / TICKS_PER_SECOND;
}

/* --- Playing */

static Plan stored_plan(const Level *level) {
    Plan plan = {.count = level->puzzle.solution_count};
    memcpy(plan.shots, level->puzzle.solution, sizeof plan.shots);
    return plan;
}

/* As if those were all the shots that there are. With none, it waits for a while. */
static const Attempt *play(World *world, const Plan *plan, void (*watch)(const World *world)) {
    Attempt *attempt = &world->attempt;
    world_apply(world, &(Command){.type = COMMAND_RESET});
    while (attempt->state == ATTEMPT_PLAYING && (plan->count > 0 || attempt->ticks < IDLE_TICKS)) {
        const SolutionShot *shot = &plan->shots[attempt->shots];
        if (attempt->shots < plan->count && shot->tick <= attempt->ticks) {
            world_apply(world, &(Command){COMMAND_SHOT, .shot = shot->kind});
            world_apply(world, &(Command){COMMAND_AIM, .aim = {shot->aim.x, shot->aim.y}});
            world_apply(world, &(Command){.type = COMMAND_FIRE});
            if (attempt->shots == plan->count)
                memset(attempt->shots_left, 0, sizeof attempt->shots_left);
        }
        world_step_outcome(world);
        if (watch) watch(world);
    }
    return attempt;
}

/* Each aim moves by up to so much along each axis. */
static Plan shaken(Plan plan, Random *random, float metres, int ticks) {
    for (SolutionShot *shot = plan.shots; shot < plan.shots + plan.count; shot++) {
        shot->aim.x += random_between(random, -metres, metres);
        shot->aim.y += random_between(random, -metres, metres);
        shot->tick = int_max(shot->tick - ticks + random_below(random, 2 * ticks + 1), 0);
    }
    return plan;
}

/* It gives up once there have been too many losses. */
static int shaky_wins(World *world, const Plan *plan, int runs, int needed) {
    Random random = random_seeded(1, STREAM_ROUND);
    int wins = 0;
    for (int run = 0; run < runs && run - wins <= runs - needed; run++) {
        Plan shaky = shaken(*plan, &random, SHAKY_METRES, SHAKY_TICKS);
        wins += play(world, &shaky, NULL)->state == ATTEMPT_WON;
    }
    return wins;
}

/* As many shots as par, of whatever kinds are left, anywhere within the pond's outer bank. */
static Plan random_plan(const Level *level, Random *random) {
    Plan plan = {.count = level->puzzle.par};
    Attempt stock = {0};
    memcpy(stock.shots_left, level->puzzle.shots, sizeof stock.shots_left);
    for (int i = 0, tick = 0; i < plan.count; i++) {
        SolutionShot *shot = &plan.shots[i];
        do shot->kind = (ShotKind)random_below(random, SHOT_KIND_COUNT);
        while (stock.shots_left[shot->kind] == 0);
        stock.shots_left[shot->kind]--;
        shot->tick = tick += SHORTEST_GAP + random_below(random, LONGEST_RANDOM_GAP - SHORTEST_GAP);
        for (bool is_within = false; !is_within;) {
            shot->aim.x = random_between(random, -POND_SIZE / 2, POND_SIZE / 2);
            shot->aim.y = random_between(random, -POND_SIZE / 2, POND_SIZE / 2);
            for (int line = 0; line < level->outline_count; line++)
                is_within |= outline_contains(level, &level->outlines[line], shot->aim);
        }
    }
    return plan;
}

/* --- The proof */

static bool is_first_of_its_pond(const Level *level) {
    for (int i = 0; i < campaign_count(); i++) {
        CampaignEntry entry = campaign_entry(i);
        if (strcmp(entry.pond, level->pond) == 0) return strcmp(entry.title, level->title) == 0;
    }
    return false;
}

static bool prove_quickly(World *world, const Plan *plan) {
    const Attempt *attempt = play(world, plan, NULL);
    printf("%s: %d stars in %.1f s", level_of(world)->title, attempt->stars,
           seconds_of(attempt->ticks));
    return attempt->stars == 3;
}

static bool prove_the_rest(World *world, const Plan *plan) {
    AttemptState idle = play(world, &(Plan){0}, NULL)->state;
    printf("; with no shot it is %s", idle == ATTEMPT_PLAYING ? "open" : attempt_state_names[idle]);
    if (idle != ATTEMPT_PLAYING) return false;

    int wins = shaky_wins(world, plan, SHAKY_RUNS, SHAKY_WINS_NEEDED);
    printf("; shaky shots win %d of %d", wins, SHAKY_RUNS);
    if (wins < SHAKY_WINS_NEEDED) return false;
    if (is_first_of_its_pond(level_of(world))) return true;

    Random random = random_seeded(1, STREAM_ROUND);
    int flukes = 0, runs = 0;
    for (; runs < RANDOM_RUNS && flukes <= RANDOM_WINS_ALLOWED; runs++) {
        Plan wild = random_plan(level_of(world), &random);
        flukes += play(world, &wild, NULL)->stars == 3;
    }
    printf("; random shots earn 3 stars in %d of %d", flukes, runs);
    return flukes <= RANDOM_WINS_ALLOWED;
}

static bool conclude(bool passed) {
    puts(passed ? "" : ": FAILED");
    (void)fflush(stdout);
    return passed;
}

static bool prove_quick(World *world, const Plan *plan) {
    return conclude(prove_quickly(world, plan));
}

static bool prove_all(World *world, const Plan *plan) {
    return conclude(prove_quickly(world, plan) && prove_the_rest(world, plan));
}

/* --- The timeline */

static void print_place(vec3s place) {
    printf("(%.2f %.2f %.2f)", place.x, place.y, place.z);
}

static void watch_events(const World *world) {
    const Attempt *attempt = &world->attempt;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (!event_names[event->type]) continue;
        printf("%6.2f  %s ", seconds_of(attempt->ticks), event_names[event->type]);
        if (event->body) printf("#%u ", (unsigned)event->body);
        print_place(event->position);
        putchar('\n');
    }
    if (attempt->ticks % (2 * TICKS_PER_SECOND) != 0) return;
    printf("%6.2f  afloat:", seconds_of(attempt->ticks));
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = &world->bodies.list[i];
        if (body->goal == GOAL_NONE || body->goal_met_at || body->wetness == 0) continue;
        printf(" #%u (%.2f %.2f)", (unsigned)body->id, body->pose.centre.x, body->pose.centre.z);
        if (body->flooding > 0) printf(" %.0f%% full", 100 * body->flooding);
    }
    putchar('\n');
}

static bool print_timeline(World *world, const Plan *plan) {
    const Attempt *attempt = play(world, plan, watch_events);
    for (int i = 0; i < attempt->body_count; i++) {
        const BodyRecord *record = &attempt->bodies[i];
        const Body *body = bodies_find(&world->bodies, record->id);
        printf("#%u %s ", (unsigned)record->id,
               body_kind_names[level_of(world)->bodies[i].spawn.kind]);
        print_place(record->start);
        printf(body ? " to " : " is gone");
        if (body) print_place(body->pose.centre);
        if (record->goal != GOAL_NONE)
            printf("  %s: %s", goal_kind_names[record->goal],
                   (record->decided_at > 0) != (record->goal == GOAL_PROTECT) ? "yes" : "NO");
        putchar('\n');
    }
    printf("%s after %.1f s: %d shots, %d stars\n", attempt_state_names[attempt->state],
           seconds_of(attempt->ticks), attempt->shots, attempt->stars);
    return attempt->state == ATTEMPT_WON;
}

/* --- The search, by the cross-entropy method */

enum { GENERATIONS = 6, POPULATION = 14, ELITE = 4, CHECKS = 10, CHECK_WINS_NEEDED = 9 };
#define FIRST_SPREAD 0.8f /* in metres, and in seconds */
#define NARROWING 0.72f

typedef struct {
    Plan plan;
    float score;
} Trial;

static float distance_to_goal(const Puzzle *puzzle, const Body *body) {
    vec2s place = on_ground(body->pose.centre);
    float nearest = POND_SIZE;
    for (int i = 0; body->goal == GOAL_HERD && i < puzzle->pen_count; i++)
        nearest = fminf(nearest, glms_vec2_distance(place, puzzle->pens[i].place));
    for (int i = 0; body->goal == GOAL_GATE && i < puzzle->gate_count; i++) {
        const vec2s *ends = puzzle->gates[i].ends;
        nearest = fminf(nearest, glms_vec2_distance(place, glms_vec2_lerp(ends[0], ends[1], 0.5f)));
    }
    return nearest;
}

/* From 0 to 1 for coming near, and 2 or a little more for a win, the sooner the better. */
static float score(const World *world) {
    const Attempt *attempt = &world->attempt;
    if (attempt->state == ATTEMPT_WON) return 2 + 1 / (1 + seconds_of(attempt->ticks));
    float sum = 0, count = 0;
    for (const BodyRecord *one = attempt->bodies; one < attempt->bodies + attempt->body_count;
         one++) {
        const Body *body = bodies_find(&world->bodies, one->id);
        if (one->goal == GOAL_NONE || one->goal == GOAL_PROTECT) continue;
        count++;
        if (!body || one->decided_at) {
            sum += body || one->goal == GOAL_TOPPLE || one->goal == GOAL_SINK ? 1.0f : 0;
        } else if (one->goal == GOAL_TOPPLE) {
            sum += 0.3f * fminf(glms_vec3_distance(body->pose.centre, one->start), 1);
        } else {
            sum += 0.8f * (one->goal == GOAL_SINK
                               ? body->flooding
                               : 1 / (1 + distance_to_goal(&level_of(world)->puzzle, body) / 2));
        }
    }
    return sum / count * (attempt->failed == GOAL_NONE ? 1 : 0.25f);
}

static int best_first(const void *one, const void *other) {
    float a = ((const Trial *)one)->score, b = ((const Trial *)other)->score;
    return (a < b) - (a > b);
}

/* As it will be written, and at a pace that a player can keep. */
static Plan tidied(Plan plan) {
    for (int i = 0, earliest = TICKS_PER_SECOND / 2; i < plan.count; i++) {
        SolutionShot *shot = &plan.shots[i];
        shot->aim = (vec2s){{roundf(shot->aim.x * 100) / 100, roundf(shot->aim.y * 100) / 100}};
        shot->tick = int_max(shot->tick, earliest) / 3 * 3;
        earliest = shot->tick + SHORTEST_GAP;
    }
    return plan;
}

static Plan mean_of(const Trial *trials, int count) {
    Plan mean = trials[0].plan;
    for (int i = 0; i < mean.count; i++) {
        SolutionShot *shot = &mean.shots[i];
        for (const Trial *trial = trials + 1; trial < trials + count; trial++) {
            shot->aim = glms_vec2_add(shot->aim, trial->plan.shots[i].aim);
            shot->tick += trial->plan.shots[i].tick;
        }
        shot->aim = glms_vec2_divs(shot->aim, (float)count);
        shot->tick /= count;
    }
    return tidied(mean);
}

static void print_plan(const Plan *plan) {
    for (const SolutionShot *shot = plan->shots; shot < plan->shots + plan->count; shot++)
        printf("solution %.2f %s %.2f %.2f\n", seconds_of(shot->tick), shot_kind_names[shot->kind],
               shot->aim.x, shot->aim.y);
    (void)fflush(stdout);
}

static bool search(World *world, const Plan *start) {
    Random random = random_seeded(2, STREAM_ROUND);
    Plan centre = tidied(*start);
    Trial trials[POPULATION];
    float spread = FIRST_SPREAD;
    for (int generation = 0; generation < GENERATIONS; generation++) {
        int wins = 0;
        for (int i = 0; i < POPULATION; i++) {
            int ticks = (int)(spread * TICKS_PER_SECOND);
            trials[i].plan = i ? tidied(shaken(centre, &random, spread, ticks)) : centre;
            bool is_won = play(world, &trials[i].plan, NULL)->state == ATTEMPT_WON;
            trials[i].score = score(world);
            wins += is_won;
            if (i == 0 && is_won &&
                shaky_wins(world, &centre, CHECKS, CHECK_WINS_NEEDED) >= CHECK_WINS_NEEDED) {
                printf("# This wins at least %d in %d with shaky shots\n", CHECK_WINS_NEEDED,
                       CHECKS);
                print_plan(&centre);
                return true;
            }
        }
        qsort(trials, POPULATION, sizeof *trials, best_first);
        printf("# Within %.2f m, %d of %d win; the best scores %.2f\n", spread, wins, POPULATION,
               trials[0].score);
        print_plan(&trials[0].plan);
        centre = mean_of(trials, wins > 0 ? wins : ELITE);
        spread *= NARROWING;
    }
    puts("# None of these is known to forgive errors");
    return false;
}

/* --- The map */

static char symbol_at(const World *world, vec2s place, float half) {
    const Level *level = level_of(world);
    const Puzzle *puzzle = &level->puzzle;
    if (glms_vec2_distance(place, on_ground(level->launcher)) < 1.5f * half) return 'L';
    for (int i = world->bodies.count - 1; i >= 0; i--) {
        const Body *body = &world->bodies.list[i];
        vec2s apart = glms_vec2_sub(on_ground(body->pose.centre), place);
        if (fabsf(apart.x) <= half / 2 && fabsf(apart.y) <= half) return "oTHGSP"[body->goal];
    }
    for (const Pen *pen = puzzle->pens; pen < puzzle->pens + puzzle->pen_count; pen++) {
        vec2s offset = glms_vec2_sub(place, pen->place);
        float distance = glms_vec2_norm(offset);
        if (fabsf(distance - pen->radius) < 0.7f * half &&
            glms_vec2_dot(offset, pen->mouth) < PEN_MOUTH_COSINE * distance)
            return '*';
    }
    for (int i = 0; i < 2 * puzzle->gate_count; i++)
        if (glms_vec2_distance(place, puzzle->gates[i / 2].ends[i % 2]) < 1.2f * half) return '!';
    const Terrain *terrain = &world->terrain;
    float height = terrain_height(terrain, place.x, place.y);
    if (collision_top(terrain, &world->bodies, place.x, place.y) > fmaxf(height, 0) + 0.02f)
        return '=';
    return height >= 0 ? '#' : height > -0.25f ? '.' : ' ';
}

static bool print_map(World *world, const Plan *unused) {
    enum { REACH = 8, ROWS_A_METRE = 2, COLUMNS_A_METRE = 4 };
    (void)unused;
    printf("  z\\x");
    for (int x = -REACH; x <= REACH; x++) printf("%*d", x == -REACH ? 2 : COLUMNS_A_METRE, x);
    for (int row = -REACH * ROWS_A_METRE; row <= REACH * ROWS_A_METRE; row++) {
        printf("\n%5.1f ", (float)row / ROWS_A_METRE);
        for (int column = -REACH * COLUMNS_A_METRE; column <= REACH * COLUMNS_A_METRE; column++)
            putchar(symbol_at(world,
                              (vec2s){{(float)column / COLUMNS_A_METRE, (float)row / ROWS_A_METRE}},
                              0.5f / ROWS_A_METRE));
    }
    puts("\n# land  . shallows  = structure  L launcher  * pen  ! buoy  o body, or by its goal:\n"
         "T topple  H herd  G gate  S sink  P protect");
    return true;
}

/* --- The command line */

typedef struct {
    const char *name;
    bool (*run)(World *world, const Plan *plan);
    bool takes_many_levels, needs_goals;
} Job;

static const Job jobs[] = {
    {"all", prove_all, true, true},        {"quick", prove_quick, true, true},
    {"play", print_timeline, false, true}, {"search", search, false, true},
    {"map", print_map, false, false},      {0}};

static bool load(Level *level, const char *name, Error *error) {
    if (!strpbrk(name, "." PATH_SEPARATORS)) return level_built_in(level, name, error);
    size_t size = 0;
    char *text = file_read(name, LEVEL_SIZE_LIMIT, &size, error);
    bool good = text && level_parse(level, name, text, size, error);
    free(text);
    return good;
}

static bool read_plan(Plan *plan, const Puzzle *puzzle, char **words, int count, Error *error) {
    int used[SHOT_KIND_COUNT] = {0};
    if (count % 4 != 0) return error_set(error, "each shot is SECONDS KIND X Z");
    for (plan->count = 0; count > 0; words += 4, count -= 4) {
        double seconds = 0, x = 0, z = 0;
        int kind = 0;
        if (!text_parse_number(words[0], 0, 120, &seconds, error) ||
            !text_parse_choice(words[1], shot_kind_names, &kind, error) ||
            !text_parse_number(words[2], -30, 30, &x, error) ||
            !text_parse_number(words[3], -30, 30, &z, error))
            return false;
        if (++used[kind] > puzzle->shots[kind])
            return error_set(error, "there is no %s left for shot %d", words[1], plan->count + 1);
        plan->shots[plan->count++] = (SolutionShot){
            (int)round(seconds * TICKS_PER_SECOND), (ShotKind)kind, {{(float)x, (float)z}}};
    }
    return true;
}

static int refuse(const Error *error) {
    (void)fprintf(stderr, "prove: %s\n", error->message);
    return EXIT_USAGE;
}

static int run_job(const Job *job, const char *name, char **words, int word_count) {
    static Level level;
    Error error;
    if (!load(&level, name, &error)) return refuse(&error);
    Plan plan = stored_plan(&level);
    error_set(&error, "%s has no goal", name);
    if ((job->needs_goals && !level.puzzle.has_goals) ||
        (word_count > 0 && !read_plan(&plan, &level.puzzle, words, word_count, &error)))
        return refuse(&error);

    WorldSettings settings = WORLD_DEFAULTS;
    settings.weather = WEATHER_CLEAR;
    settings.water_grid = 1; /* the least that there may be */
    settings.life = false;
    World *world =
        world_create(&level, &settings, 1, &(Cpu){.instructions = simd_widest_instructions()});
    error_set(&error, "out of memory");
    if (!world) return refuse(&error);
    bool passed = job->run(world, &plan);
    world_destroy(world);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv) {
    const Job *job = jobs;
    while (job->name && (argc < 2 || strcmp(argv[1], job->name) != 0)) job++;
    if (!job->name || (argc < 3 && !job->takes_many_levels)) {
        (void)fputs(USAGE "\n", stderr);
        return EXIT_USAGE;
    }
    if (!job->takes_many_levels) return run_job(job, argv[2], argv + 3, argc - 3);
    int status = EXIT_SUCCESS;
    for (int i = 2; i < argc; i++) status = int_max(status, run_job(job, argv[i], NULL, 0));
    for (int i = 0; argc == 2 && i < campaign_count(); i++)
        status = int_max(status, run_job(job, campaign_entry(i).name, NULL, 0));
    return status;
}
