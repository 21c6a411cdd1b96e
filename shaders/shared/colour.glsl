// Close fits to the sRGB curves. They cost less than sRGB textures on a software renderer.
vec3 to_linear(vec3 srgb) {
    return srgb * (srgb * (srgb * 0.305 + 0.682) + 0.013);
}

vec3 to_srgb(vec3 linear) {
    return 1.138 * sqrt(linear) - 0.138 * linear;
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.25, 0.65, 0.1));
}

// From -0.5 to 0.5, and unlike its neighbours.
float pixel_noise(vec2 pixel) {
    return fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5;
}

// A filmic S-curve, from any amount of light to what a screen can show.
vec3 tone_curve(vec3 light) {
    vec3 rise = light * (light + 0.05);
    return to_srgb(rise / (0.97 * rise + 0.27 * light + 0.115));
}
