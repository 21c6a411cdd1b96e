#include "sim/puzzle.h"

const char *const shot_kind_names[SHOT_KIND_COUNT + 1] = {"rocket", "cluster", "depth-charge",
                                                          "stone"};
const char *const goal_kind_names[GOAL_KIND_COUNT + 1] = {"none", "topple", "herd",
                                                          "gate", "sink",   "protect"};

int puzzle_shots(const Puzzle *puzzle) {
    int shots = 0;
    for (int kind = 0; kind < SHOT_KIND_COUNT; kind++) shots += puzzle->shots[kind];
    return shots;
}

int puzzle_stars(const Puzzle *puzzle, int shots) {
    int half_as_many_again = puzzle->par + (puzzle->par + 1) / 2;
    return shots <= puzzle->par ? 3 : shots <= half_as_many_again ? 2 : 1;
}
