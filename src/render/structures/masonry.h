/* What edging and walls share. All is laid out flat, by the distance along a line and the height,
 * and then bent to the line. */
#pragma once

#include "render/structures/sculptor.h"

#define PART_LENGTH 3.0f
#define JOINT 0.012f  /* between two stones */
#define FACING 0.035f /* how far they stand out from the mortar */
#define ARCH_RING 0.2f

/* Of a line, between sharp corners. It is seen from its right, where it runs from left to right. */
typedef struct {
    int count;
    vec2s corners[OUTLINE_CORNER_CAPACITY + 1], normals[OUTLINE_CORNER_CAPACITY + 1];
    float along[OUTLINE_CORNER_CAPACITY + 1], length;
    Gate gates[LEVEL_STRUCTURE_CAPACITY];
    int gate_count;
} Stretch;

vec2s heading(vec2s from, vec2s to);
bool is_sharp(vec2s before, vec2s corner, vec2s after);
void measure_stretch(Stretch *stretch);
/* To see it from its other side. */
void reverse_stretch(Stretch *stretch);
/* `out` is towards the viewer. */
vec3s point_on(const Stretch *stretch, float along, float height, float out);
vec2s facing_at(const Stretch *stretch, float along);
float ground_at(const Sculptor *sculptor, const Stretch *stretch, float along, float out);
/* The nearest gate, made wider by `margin`; or one of no size, if there is none. */
Gate gate_near(const Stretch *stretch, float along, float margin);
float gate_half_width(const Gate *gate, float height);

/* The end of the next piece of a row, which leaves no sliver at the row's own end. */
float next_joint(Sculptor *sculptor, float from, Span sizes, float end);
/* Moss and damp come in patches. */
float dampness(vec3s point);
void lay_stone(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights, float out);
/* The wall itself, with holes for its gates. It is dim at its foot, and under whatever tops it. */
void sculpt_sheet(Sculptor *sculptor, const Stretch *stretch, Span along, Span heights, float out);
/* Coursed rubble on mortar. Each course keeps its place, so the joints between parts do not show.
 */
void lay_courses(Sculptor *sculptor, const Stretch *stretch, Span heights, float out);
/* Flat stones along the top, from `across.low` to `.high` out. Some reach back by `ragged` more. */
void lay_coping(Sculptor *sculptor, const Stretch *stretch, float top, float thickness, Span across,
                float ragged);
void sculpt_square_block(Sculptor *sculptor, vec3s foot, vec2s direction, float side, float height);
