// The water's edge. It is drawn on the sand, a little above the calm surface, where no mesh limits
// its shape. All lengths are heights above that surface, in metres.
#include "shore.glsl"

struct Swash {
    float wet;   // 0 for dry sand, 1 at the waterline, and a little more where it is draining
    float gloss; // how much of the sky it reflects
    float white; // the meniscus and the foam
};

// A band behind the edge, which is wider the higher the wave. The pebbles' pattern serves for its
// holes and, made smaller, for its bubbles.
float swash_foam(vec2 place, float run_up, float under, vec4 pebbles) {
    const float SHRINKING = 3.7, THICKEST = 0.75;
    float thickness = min(0.12 + 22.0 * run_up, THICKEST) * (1.0 - under / (0.004 + 0.3 * run_up));
    float bubbles = QUALITY == HIGH ? pebbles_at(SHRINKING * place).a : pebbles.r;
    return saturate(2.2 * (thickness - 0.75 * pebbles.a - 0.3 * bubbles)) * (0.85 - 0.7 * bubbles);
}

// `reach` is from swash_at, `lapping` from lapping_at, and `variation` is noise about a half.
Swash swash_over(vec3 position, vec2 reach, float lapping, vec4 pebbles, float level,
                 float variation) {
    const float LAPPING = 0.013, UNEVENNESS = 0.007, PEBBLE_HEIGHT = 0.02, MENISCUS = 0.0008;
    const float ALWAYS_WET = 0.021, DAMP = QUALITY == LOW ? 0.03 : 0.05;
    float height = position.y + PEBBLE_HEIGHT * max(pebbles.a - level, 0.0) +
                   (UNEVENNESS + 0.07 * reach.y) * (pebbles.b - 0.75);
    float washed = saturate(260.0 * (reach.y + ALWAYS_WET * (0.4 + 1.2 * variation) - height));
    float damp = saturate(1.0 + (reach.y + ALWAYS_WET - height) / (DAMP * variation + 1e-3));

    // The meniscus is never thinner than a pixel: it grows fainter instead.
    float under = reach.x + LAPPING * lapping - height, width = max(fwidth(under), MENISCUS);
    float meniscus = saturate(1.0 - abs(under - width) / width) * sqrt(MENISCUS / width);
    meniscus *= (0.1 + 0.75 * lapping) * (1.0 - 0.8 * pebbles.a);
    float covered = saturate(under / width);

    // The pond's own reflection fades out towards its edge, so all of this must fade in.
    float ashore = saturate(110.0 * position.y);
    float film = 0.3 * washed + covered * min(0.3 + 50.0 * under, 0.9);
    float foam = covered * swash_foam(position.xz, reach.x, under, pebbles);
    return Swash(0.55 * damp + (0.45 + 0.22 * ashore) * washed, ashore * film,
                 max(meniscus, ashore * foam));
}
