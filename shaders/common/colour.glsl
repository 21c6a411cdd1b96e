// A close fit to the sRGB curve, which costs less than an sRGB texture.
vec3 to_linear(vec3 srgb) {
    return srgb * (srgb * (srgb * 0.305 + 0.682) + 0.013);
}

float luminance(vec3 colour) {
    return dot(colour, vec3(LUMINANCE_WEIGHTS));
}

// Half a step of the screen's at most, and unlike its neighbours: the R2 sequence.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * (1.0 / 255.0);
}

// Reinhard's curve, from any amount of light straight to sRGB. The screen's own curve makes a
// filmic S of it: a toe that deepens the shadows, and a long shoulder.
const float TONE_LIMIT = 1.05;   // above 1, so that a finite light reaches white
const float TONE_MIDDLE = 0.205; // the light that gives half of that

vec3 tone_map(vec3 light) {
    return TONE_LIMIT * light / (light + TONE_MIDDLE);
}

vec3 inverse_tone_map(vec3 srgb) {
    return TONE_MIDDLE * srgb / (TONE_LIMIT - srgb);
}

// The same, from and to premultiplied alpha.
vec3 inverse_tone_map(vec3 srgb, float alpha) {
    return TONE_MIDDLE * alpha * srgb / max(TONE_LIMIT * alpha - srgb, 1e-3);
}
