// The water's heights as they are simulated, and their colours. PICTURE is that scene.
uniform sampler2D ripple_heights_texture; // in cell widths
uniform sampler2D swell_heights_texture;  // in metres
uniform float cell_metres;

float height_at(vec2 uv) {
    float height = textureLod(ripple_heights_texture, uv, 0.0).r * cell_metres;
#ifndef PICTURE
    height += textureLod(swell_heights_texture, uv, 0.0).r;
#endif
    return height;
}

// From -1 to 1. It is steepest at zero, so a raindrop's ring shows beside a splash's.
float height_level(float height) {
    const float HALF_WAY = 0.003; // metres
    return height / (abs(height) + HALF_WAY);
}

// A diverging map, in sRGB: blue troughs, red crests, and pale grey for calm.
vec3 height_colour(float level) {
    const vec3 CALM = vec3(0.87);
    vec3 middle = level < 0.0 ? vec3(0.3, 0.62, 0.92) : vec3(0.95, 0.58, 0.3);
    vec3 end = level < 0.0 ? vec3(0.05, 0.14, 0.5) : vec3(0.62, 0.04, 0.1);
    float t = abs(level);
    return mix(mix(CALM, middle, t), mix(middle, end, t), t);
}

const vec3 BEHIND_WIRES = vec3(0.03, 0.06, 0.11);
