// How post-processing packs its pictures into eight bits a channel, which are the fastest to read.

// The circle of confusion is a share of the widest blur: negative before the focus, and positive
// beyond it. Most of alpha's range goes to the small ones, over which the blurred picture fades
// in. So anti-aliasing, which averages alpha, smooths the edge of the blur as well.
const float FADE_END = 0.3, FADE_SHARE = 0.8;

float encode_confusion(float confusion) {
    float fade = clamp(confusion * (1.0 / FADE_END), -1.0, 1.0);
    return 127.0 / 255.0 * mix(confusion, fade, FADE_SHARE) + 128.0 / 255.0;
}

float decode_confusion(float alpha) {
    const float SLOPE = 1.0 - FADE_SHARE;
    float value = 255.0 / 127.0 * alpha - 128.0 / 127.0;
    return clamp(value * (1.0 / (SLOPE + FADE_SHARE / FADE_END)),
                 (value - FADE_SHARE) * (1.0 / SLOPE), (value + FADE_SHARE) * (1.0 / SLOPE));
}

// How much of the blurred picture shows.
float blurred_share(float alpha) {
    return clamp(2.5 * abs(alpha - 0.5) - 0.08, 0.0, 1.0);
}

// Square roots keep bloom's faint skirt free of bands.
const float BRIGHTEST_BLOOM = 8.0;

vec3 encode_bloom(vec3 light) {
    return sqrt(light / BRIGHTEST_BLOOM);
}

vec3 decode_bloom(vec3 texel) {
    return texel * texel * BRIGHTEST_BLOOM;
}
