/* Shared by the files that read a level's text. */
#pragma once

#include "base/text.h"
#include "sim/level.h"

/* In metres from the origin along each axis. A dry cell must close the water all round. */
#define FARTHEST_WATER 7.9f
#define FARTHEST_SITE 9.0f
#define FARTHEST_STRUCTURE 30.0f
#define FARTHEST_PROP 100.0f

typedef struct {
    Level *level;
    int line; /* its number; for all of a built-in pond's, that of `on` */
    char content[LINE_CAPACITY];
    int variant;                  /* which of the keywords that share a function it starts with */
    char *rest;                   /* of the line */
    bool on_ground[GROUND_COUNT]; /* those that the line is for */

    /* The outline or the polyline being read. Its points may run on over the lines that follow. */
    Outline *outline;
    Polyline *polyline;
    bool is_straight;
    vec2s points[LEVEL_POINT_CAPACITY];
    int point_count;
    int outline_points, polyline_points; /* in the earlier ones */

    bool has_begun;    /* on more than the format and the title */
    unsigned left_out; /* a bit for each part of the built-in pond that is being read */
    bool is_skipping;  /* such a part */
    int group;         /* the first body of the last line that made any */

    /* Where each thing was said, or 0. */
    int outline_lines[LEVEL_OUTLINE_CAPACITY], polyline_lines[LEVEL_POLYLINE_CAPACITY];
    int target_lines[TARGET_CAPACITY], lily_lines[LEVEL_LILY_PATCH_CAPACITY];
    int structure_lines[LEVEL_STRUCTURE_CAPACITY];
    int launcher_line, open_water_line;
    int goal_lines[GOAL_KIND_COUNT], need_lines[GOAL_KIND_COUNT];
    int pen_lines[PEN_CAPACITY], gate_lines[GATE_CAPACITY], solution_lines[SHOT_LIMIT];
    int shots_line, par_line;
    int blamed; /* the line that a failure is about, if not the current one */
} Reader;

/* --- level_reader.c: words, numbers and runs of points. `name` is for the message. */

bool has_more(const Reader *reader);
bool has_number(const Reader *reader);
bool has_room(int count, int capacity, const char *name, Error *error);
bool read_number(Reader *reader, const char *name, double low, double high, float *value,
                 Error *error);
bool read_integer(Reader *reader, const char *name, int high, int *value, Error *error);
/* From 1 up. */
bool read_count(Reader *reader, const char *name, int high, int *value, Error *error);
/* The rest of the line. */
bool read_text(Reader *reader, char *text, int capacity, Error *error);
bool read_choice(Reader *reader, const char *const *choices, int *index, Error *error);
bool read_place(Reader *reader, float reach, vec2s *place, Error *error);
bool read_site(Reader *reader, float reach, float height, vec3s *site, Error *error);
bool read_area(Reader *reader, Area *area, Error *error);

bool read_outline(Reader *reader, Error *error);
bool read_polyline(Reader *reader, Error *error);
bool read_points(Reader *reader, Error *error);
/* Turns the points that have been read, if any, into their outline or polyline. */
bool finish_points(Reader *reader, Error *error);

/* --- level_things.c: the lines that place something in or round the pond */

bool read_prop(Reader *reader, Error *error);
bool read_scatter(Reader *reader, Error *error);
bool read_flowers(Reader *reader, Error *error);
bool read_shoal(Reader *reader, Error *error);
bool read_knoll(Reader *reader, Error *error);
bool read_lilies(Reader *reader, Error *error);
bool read_structure(Reader *reader, Error *error);
/* For the current line. NULL if there is no room. */
Structure *reader_add_structure(Reader *reader, StructureKind kind, Error *error);

/* --- level_bodies.c: the lines that make loose bodies, and those that go on to describe them */

bool read_spawn(Reader *reader, Error *error);
bool read_row(Reader *reader, Error *error);
bool read_stack(Reader *reader, Error *error);
bool read_tower(Reader *reader, Error *error);
bool read_span(Reader *reader, Error *error);
bool read_seesaw(Reader *reader, Error *error);
bool read_join(Reader *reader, Error *error);
bool read_tilt(Reader *reader, Error *error);
bool read_hinge(Reader *reader, Error *error);
bool read_sail(Reader *reader, Error *error);

/* --- level_puzzle.c */

bool read_hint(Reader *reader, Error *error);
bool read_shots(Reader *reader, Error *error);
bool read_par(Reader *reader, Error *error);
bool read_need(Reader *reader, Error *error);
bool read_pen(Reader *reader, Error *error);
bool read_buoys(Reader *reader, Error *error);
bool read_solution(Reader *reader, Error *error);
/* It also counts the goals. */
bool check_puzzle(Reader *reader, Error *error);

/* --- campaign.c */

/* The lines of a built-in pond, whose name the level takes as its pond's. */
bool open_pond(Lines *lines, Level *level, const char *name, Error *error);

/* --- level_check.c */

/* Whether the lines make sense together. It finds the open water, if no line has said where. */
bool check_level(Reader *reader, Error *error);
