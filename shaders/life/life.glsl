// What the creatures' shaders share. Each list of parts is also in src/render/life/models.h.
#include "scene.glsl"

const vec3 BED_GLOW = vec3(0.14, 0.16, 0.12); // the share of the day that the bed throws back up

// Like a sine, but with a period of 1.
vec3 wobble(vec3 phase) {
    return -parabolic_wave(phase);
}

float wobble(float phase) {
    return wobble(vec3(phase)).x;
}

// Smooth blotches about a unit apart, from about -1 to 1: three waves, each bent by another.
float blotches(vec3 place) {
    const mat3 WAYS = mat3(0.8, -0.35, 0.52, 0.3, 0.74, -0.61, -0.45, 0.58, 0.83);
    vec3 phase = WAYS * place;
    return dot(wobble(phase + 0.19 * wobble(1.37 * phase.yzx + 0.3)), vec3(0.42));
}

// Three numbers from 0 to 1 for each cell of a grid.
vec3 cell_hash(vec2 cell) {
    vec3 bits =
        fract(cell.xyx * vec3(0.1371, 0.2113, 0.1739) + cell.yxy * vec3(0.3119, 0.0917, 0.2671));
    return fract(bits * (bits.yzx * 37.0 + 19.0) * (bits.zxy + 1.7));
}

// One of a fish's scales or a bird's feathers. Each row lies over the roots of the next.
struct Scale {
    vec2 local;    // -1 to 1 across it, and 0 to 1 along what shows of it
    float margin;  // to its own free edge, in rows
    float covered; // from the edge of the one that lies over it
    vec3 chance;
};

// `grid` counts columns and rows. `point` is 0 for round tips, and 1 for pointed ones.
Scale scale_at(vec2 grid, float point) {
    float row = floor(grid.y), along = grid.y - row;
    float stagger = 0.5 * mod(row, 2.0);
    // Across the row before, and across this one.
    vec2 columns = grid.x + vec2(stagger + 0.5, stagger), across = 2.0 * fract(columns) - 1.0;
    vec2 tips =
        mix(sqrt(1.0 - across * across), 1.0 - abs(across) * (0.4 + 0.6 * abs(across)), point);
    bool is_tip = along < tips.x;
    float length_shown = is_tip ? along + 1.0 : along;
    return Scale(
        vec2(is_tip ? across.x : across.y, 0.5 * length_shown),
        is_tip ? tips.x - along : tips.y + 1.0 - along, length_shown - (is_tip ? tips.y : tips.x),
        cell_hash(is_tip ? vec2(floor(columns.x), row - 1.0) : vec2(floor(columns.y), row)));
}

// A direction that lies in a surface, and is as near as can be to another.
vec3 along_surface(vec3 way, vec3 normal) {
    return way - normal * dot(way, normal);
}
