// The foam on the water. src/sim/foam.c says how much there is, and this gives it its shape.
#include "shore.glsl"
#include "waves.glsl"

uniform sampler2D foam_texture;

// Thick foam is a sheet. As it thins, round holes open in it, until only lace is left between them.
// The pebbles' heights serve for the holes.
float foam_at(Waves waves) {
    const float TILES_A_METRE = 0.75;
    vec2 place = position.xz + 0.04 * waves.slope;
    float cover = textureLod(foam_texture, pond_uv(place), 0.0).r;
    float hole = textureLod(pebbles_texture, TILES_A_METRE * place.yx, 1.5).a;
    float lace = saturate(3.0 * (0.55 * cover + 0.1 - hole));
    return (0.7 * lace + 0.07 * cover) * saturate(4.0 * cover);
}
