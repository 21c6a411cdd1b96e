// A close fit to the sRGB curve. It costs less than sRGB textures on a software renderer.
vec3 to_linear(vec3 srgb) {
    return srgb * (srgb * (srgb * 0.305 + 0.682) + 0.013);
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.25, 0.65, 0.1));
}

// From -0.5 to 0.5, and unlike its neighbours.
float pixel_noise(vec2 pixel) {
    return fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5;
}

// From any amount of light to sRGB. The screen's own curve makes a filmic S of this: a toe that
// deepens the shadows, and a long shoulder.
vec3 tone_curve(vec3 light) {
    return 1.05 * light / (light + 0.205);
}

vec3 undo_tone_curve(vec3 srgb) {
    return 0.205 * srgb / (1.05 - srgb);
}
