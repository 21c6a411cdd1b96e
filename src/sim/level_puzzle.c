/* Reads the lines that make a level a puzzle, and checks that they make sense together. */
#include "base/array.h"
#include "sim/direction.h"
#include "sim/level_reader.h"
#include "sim/units.h"

enum { LATEST_SHOT = 120 }; /* seconds */
#define NARROWEST_GATE 0.5f

bool read_hint(Reader *reader, Error *error) {
    return read_text(reader, reader->level->puzzle.hint, sizeof reader->level->puzzle.hint, error);
}

bool read_shots(Reader *reader, Error *error) {
    Puzzle *puzzle = &reader->level->puzzle;
    reader->shots_line = reader->line;
    do {
        int kind = 0;
        if (!read_choice(reader, shot_kind_names, &kind, error) ||
            !read_count(reader, "COUNT", SHOT_LIMIT, &puzzle->shots[kind], error))
            return false;
    } while (has_more(reader));
    return has_room(puzzle_shots(puzzle) - 1, SHOT_LIMIT, "shots", error);
}

bool read_par(Reader *reader, Error *error) {
    reader->par_line = reader->line;
    return read_count(reader, "COUNT", SHOT_LIMIT, &reader->level->puzzle.par, error);
}

bool read_need(Reader *reader, Error *error) {
    int index = 0;
    if (!read_choice(reader, goal_kind_names + 1, &index, error)) return false;
    reader->need_lines[index + 1] = reader->line;
    return read_count(reader, "COUNT", LEVEL_BODY_CAPACITY, &reader->level->puzzle.goals[index + 1],
                      error);
}

bool read_pen(Reader *reader, Error *error) {
    Puzzle *puzzle = &reader->level->puzzle;
    if (!has_room(puzzle->pen_count, PEN_CAPACITY, "pens", error)) return false;
    reader->pen_lines[puzzle->pen_count] = reader->line;
    Pen *pen = &puzzle->pens[puzzle->pen_count++];
    vec2s facing = {0};
    if (!read_place(reader, FARTHEST_WATER, &pen->place, error) ||
        !read_number(reader, "RADIUS", 0.5, 3, &pen->radius, error) ||
        !read_place(reader, FARTHEST_PROP, &facing, error))
        return false;
    pen->mouth = vec2_direction(glms_vec2_sub(facing, pen->place));
    return glms_vec2_distance(facing, pen->place) > 0.01f ||
           error_set(error, "it must face some other place than its own");
}

bool read_buoys(Reader *reader, Error *error) {
    Puzzle *puzzle = &reader->level->puzzle;
    if (!has_room(puzzle->gate_count, GATE_CAPACITY, "pairs of buoys", error)) return false;
    reader->gate_lines[puzzle->gate_count] = reader->line;
    vec2s *ends = puzzle->gates[puzzle->gate_count++].ends;
    return read_place(reader, FARTHEST_WATER, &ends[0], error) &&
           read_place(reader, FARTHEST_WATER, &ends[1], error) &&
           (glms_vec2_distance(ends[0], ends[1]) >= NARROWEST_GATE ||
            error_set(error, "they must be at least %g m apart", NARROWEST_GATE));
}

bool read_solution(Reader *reader, Error *error) {
    Puzzle *puzzle = &reader->level->puzzle;
    if (!has_room(puzzle->solution_count, SHOT_LIMIT, "shots", error)) return false;
    reader->solution_lines[puzzle->solution_count] = reader->line;
    SolutionShot *shot = &puzzle->solution[puzzle->solution_count++];
    float seconds = 0;
    int kind = 0;
    if (!read_number(reader, "SECONDS", 0, LATEST_SHOT, &seconds, error) ||
        !read_choice(reader, shot_kind_names, &kind, error) ||
        !read_place(reader, FARTHEST_STRUCTURE, &shot->aim, error))
        return false;
    shot->tick = (int)roundf(seconds * TICKS_PER_SECOND);
    shot->kind = (ShotKind)kind;
    return shot == puzzle->solution || shot->tick >= shot[-1].tick ||
           error_set(error, "it is earlier than the shot before it");
}

/* --- The whole puzzle */

static bool count_goals(Reader *reader, Error *error) {
    Level *level = reader->level;
    Puzzle *puzzle = &level->puzzle;
    int bodies[GOAL_KIND_COUNT] = {0};
    for (int i = 0; i < level->body_count; i++) bodies[level->bodies[i].goal]++;
    for (int goal = GOAL_NONE + 1; goal < GOAL_KIND_COUNT; goal++) {
        reader->blamed = reader->need_lines[goal];
        if (puzzle->goals[goal] > bodies[goal])
            return error_set(error, "it needs %d to %s, and there are %d", puzzle->goals[goal],
                             goal_kind_names[goal], bodies[goal]);
        if (!reader->need_lines[goal]) puzzle->goals[goal] = bodies[goal];
        puzzle->has_goals |= bodies[goal] > 0 && goal != GOAL_PROTECT;
    }
    return true;
}

/* Any one of the lines that are given, or 0. */
static int any_line(const int *lines, int count) {
    for (int i = 0; i < count; i++)
        if (lines[i]) return lines[i];
    return 0;
}

static bool check_goals(Reader *reader, Error *error) {
    const Puzzle *puzzle = &reader->level->puzzle;
    const int lines[] = {any_line(reader->goal_lines, GOAL_KIND_COUNT), reader->shots_line,
                         reader->par_line, reader->solution_lines[0]};
    reader->blamed = any_line(lines, ARRAY_COUNT(lines));
    if (!puzzle->has_goals)
        return !reader->blamed || error_set(error, "a puzzle needs a body to topple, herd or sink, "
                                                   "or to send through a gate");
    if (!reader->shots_line || !reader->par_line)
        return error_set(error, "a level with a goal needs a %s line",
                         reader->shots_line ? "par" : "shots");
    reader->blamed = reader->goal_lines[GOAL_HERD];
    if (reader->blamed && puzzle->pen_count == 0)
        return error_set(error, "there is no pen to herd it into");
    reader->blamed = reader->goal_lines[GOAL_GATE];
    return !reader->blamed || puzzle->gate_count > 0 ||
           error_set(error, "there are no buoys to make a gate");
}

static bool check_shots(Reader *reader, Error *error) {
    const Puzzle *puzzle = &reader->level->puzzle;
    reader->blamed = reader->par_line;
    if (puzzle->par > puzzle_shots(puzzle))
        return error_set(error, "par is more than the %d shots that there are",
                         puzzle_shots(puzzle));
    int used[SHOT_KIND_COUNT] = {0};
    for (int i = 0; i < puzzle->solution_count; i++) {
        ShotKind kind = puzzle->solution[i].kind;
        reader->blamed = reader->solution_lines[i];
        if (++used[kind] > puzzle->shots[kind])
            return error_set(error, "there is no %s left for this shot", shot_kind_names[kind]);
    }
    return true;
}

static bool check_floats(Reader *reader, Error *error) {
    const Level *level = reader->level;
    const Puzzle *puzzle = &level->puzzle;
    for (int i = 0; i < puzzle->pen_count; i++) {
        reader->blamed = reader->pen_lines[i];
        if (level_distance_inland(level, puzzle->pens[i].place) >= 0)
            return error_set(error, "the middle of a pen must be in the water");
    }
    for (int i = 0; i < 2 * puzzle->gate_count; i++) {
        reader->blamed = reader->gate_lines[i / 2];
        if (level_distance_inland(level, puzzle->gates[i / 2].ends[i % 2]) >= 0)
            return error_set(error, "both buoys must be in the water");
    }
    return true;
}

bool check_puzzle(Reader *reader, Error *error) {
    return count_goals(reader, error) && check_goals(reader, error) && check_shots(reader, error) &&
           check_floats(reader, error);
}
