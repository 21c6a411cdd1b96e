// The water's edge. It is drawn on the sand, a little above the calm surface, where no mesh limits
// its shape. All lengths are heights above that surface, in metres.
#include "froth.glsl"
#include "shore.glsl"

struct Swash {
    float wet;   // 0 for dry sand, and 1 at the waterline
    float gloss; // how much of the sky it reflects
    float white; // the meniscus and the foam
    vec3 tint;   // of the sand, by the sheet of water and the foam's shadow
};

// A roll of froth at the edge, which is wider the higher the wave, and the lace that trails it.
float swash_cover(float run_up, float under) {
    float behind = under / (0.004 + 0.1 * run_up); // in widths of the roll
    float trail = 0.27 + 2.2 * run_up;
    return trail + min(0.7 + 25.0 * run_up, 1.5) / (1.0 + behind * behind);
}

// `reach` is from swash_at, `lapping` from lapping_at, and `variation` is noise about a half.
Swash swash_over(vec3 position, vec2 waterline, vec2 reach, float lapping, vec4 pebbles,
                 float level, float variation) {
    const float LAPPING = QUALITY == LOW ? 0.015 : 0.034, PEBBLE_HEIGHT = 0.02, MENISCUS = 0.0008;
    const float ALWAYS_WET = 1.45 * LAPPING, DAMP = QUALITY == LOW ? 0.03 : 0.045;
    const float SOAKED_BEYOND = 0.021; // the highest wave
    const vec3 ABSORBED = vec3(0.3, 0.0, -0.35);
    float run_up = reach.x + LAPPING * lapping;
#if QUALITY == LOW
    vec3 froth = vec3(1.4 * pebbles.a, pebbles.rb);
#else
    // The lace is drawn out as the sheet spreads.
    vec3 froth = froth_at(mix(position.xz, waterline, 3.0 * run_up));
#endif
    float height = position.y + PEBBLE_HEIGHT * max(pebbles.a - level, 0.0) -
                   (0.003 + 0.14 * position.y) * (froth.b - 0.3);
    // A wave leaves a sharp mark, but what seeps up from calm water has a feathered edge.
    float dry = height - max(reach.y + SOAKED_BEYOND, ALWAYS_WET * (0.7 + 0.6 * variation));
    float washed = saturate(-(140.0 + 2500.0 * reach.y) * dry);
    float damp = saturate(1.0 - dry / (DAMP * variation + 1e-3));

    // The meniscus is never thinner than a pixel: it grows fainter instead.
    float under = run_up - height, width = max(fwidth(under), MENISCUS);
    float meniscus = saturate(1.0 - abs(under - width) / width) * sqrt(MENISCUS / width);
    float covered = saturate(under / width);

    // The pond's own reflection fades out towards its edge, so the film must fade in.
    float ashore = saturate(110.0 * position.y);
    float film = ashore * (0.3 * washed + 0.25 * covered) * (0.5 + pebbles.b);
    float white = covered * lace(froth, swash_cover(run_up, under));
    vec3 tint = vec3(1.0);
#if QUALITY != LOW
    // What has drained leaves strings of bubbles, and the roll casts a shadow ahead of it.
    white += 0.7 * (washed - covered) * lace(froth, 0.16 + 5.0 * under);
    float shadow = saturate(1.0 + under / (0.002 + 0.04 * run_up)) * (1.0 - covered);
    tint = (1.0 - 0.45 * shadow) * (1.0 - ABSORBED * (ashore * saturate(70.0 * under)));
#endif
    return Swash(0.45 * damp * damp + (0.55 + 0.2 * ashore) * washed, film,
                 max(0.4 * meniscus, white), tint);
}
