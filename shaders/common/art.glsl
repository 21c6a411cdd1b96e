// How the textures that src/render/art.c loads are read.

// A bias towards a finer mipmap keeps them crisp, though small textures alias sooner. Without
// anisotropic filtering the ground is blurred by its most squashed direction, and needs more.
const float MIP_BIAS = SMALL_TEXTURES == 1 ? -0.15 : -0.6;
const float GROUND_MIP_BIAS = ANISOTROPIC_FILTERING == 1 ? 0.0 : MIP_BIAS - 0.3;

vec2 atlas_uv(float cell, vec2 corner) {
    const vec2 CELLS = vec2(4.0, 2.0);      // of every atlas
    const vec2 REACH = vec2(0.497, -0.494); // just short of the next cell, which would bleed in
    return (vec2(mod(cell, CELLS.x), floor(cell / CELLS.x)) + 0.5 + corner * REACH) / CELLS;
}
