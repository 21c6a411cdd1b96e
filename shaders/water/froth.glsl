// What foam looks like, on the water and on the sand. tools/art/surfaces/froth.py draws its tile.
#include "scene.glsl"

// Red is the cover at which a point turns white, green the bubbles, and blue is smooth scallops.
uniform sampler2D froth_texture;

const float FROTH_TILES_A_METRE = 0.8;
const vec3 FOAM_ALBEDO = vec3(0.95, 1.05, 1.15); // the sun is warm, and foam should look white

// One fixed mipmap is much the quicker to read in software.
vec3 froth_at(vec2 place) {
    vec2 uv = FROTH_TILES_A_METRE * place;
    return (QUALITY == HIGH ? texture(froth_texture, uv, -0.6) : textureLod(froth_texture, uv, 1.0))
        .rgb;
}

// Thick foam is a sheet of bubbles. As it thins, round holes open in it, until only lace is left
// between them, and then only strings of bubbles. This is its opacity.
float lace(vec3 froth, float cover) {
    float thickness = cover - froth.r;
    float solid = saturate(0.2 + 0.55 * thickness + 0.75 * (froth.g - 0.3));
    // It is squared, since even a little white looks like a lot once it is tone mapped.
    return saturate(7.0 * thickness + 0.3) * solid * solid * saturate(8.0 * cover);
}
