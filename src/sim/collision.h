/* Ray casts: what a missile's nose runs into between one tick and the next, and what lies under the
 * pointer. */
#pragma once

#include "sim/body.h"
#include "sim/terrain.h"

typedef enum { CONTACT_NONE, CONTACT_BODY, CONTACT_WATER, CONTACT_GROUND } ContactKind;

typedef struct {
    ContactKind kind;
    vec3s position;   /* the line's end, if it met nothing */
    const Body *body; /* if it met one */
} Contact;

/* The first thing on a straight line, however long. A crate counts as `crate_margin` larger all
 * round, and a target as it was before any hit. Loose bodies stop nothing, and a structure counts
 * as ground. */
Contact collision_cast(const Terrain *terrain, const Bodies *bodies, vec3s from, vec3s to,
                       float crate_margin);
/* The share of a line that comes before the box round a hull and a margin, or INFINITY. */
float collision_cast_body(vec3s from, vec3s to, const Body *body, float margin);
/* The first loose body on a line, taken as the box round its hull and a margin; or NULL. */
const Body *collision_cast_loose(const Bodies *bodies, vec3s from, vec3s to, float margin);
/* The height of whatever is uppermost, other than crates and loose bodies. */
float collision_top(const Terrain *terrain, const Bodies *bodies, float x, float z);
