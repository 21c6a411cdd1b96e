// Where the pond's surface is. The swell lifts it; the ripples only tilt it.
#include "scene.glsl"

uniform sampler2D swell_texture;
uniform sampler2D water_depth_texture;

vec2 pond_uv(vec2 place) {
    return place / POND_SIZE + 0.5;
}

// Of calm water, in metres. It is negative on land.
float water_depth(vec2 place) {
    return textureLod(water_depth_texture, pond_uv(place), 0.0).r;
}

float water_height(vec2 place) {
    return textureLod(swell_texture, pond_uv(place), 0.0).r;
}
