// The water's edge. It is drawn on the sand, a little above the calm surface, where no mesh limits
// its shape. All lengths are heights above that surface, in metres.
#include "shore.glsl"

struct Swash {
    float wet;   // 0 for dry sand, and 1 at the waterline
    float gloss; // how much of the sky it reflects
    float white; // the meniscus and the foam
};

// A roll of froth at the edge, which is wider the higher the wave, and a lace that trails behind
// it. The gaps between the pebbles make its threads and, made smaller, the walls of its bubbles.
float swash_foam(float run_up, float under, vec4 pebbles, vec4 bubbles) {
    const float THICKEST = 0.8;
    float behind = under / (0.003 + 0.13 * run_up); // in widths of the roll
    float roll = saturate(5.0 * behind) * saturate(1.25 - behind);
    float lace = saturate(1.0 - 2.6 * pebbles.a) * saturate(1.0 - 0.16 * behind);
    float walls = saturate(1.15 - 1.9 * bubbles.a);
    return min(0.05 + 26.0 * run_up, THICKEST) *
           (roll * (0.3 + 0.7 * walls) + 0.6 * lace * walls * (1.0 - roll));
}

// `reach` is from swash_at, `lapping` from lapping_at, and `variation` is noise about a half.
Swash swash_over(vec3 position, vec2 reach, float lapping, vec4 pebbles, float level,
                 float variation) {
    const float LAPPING = 0.013, UNEVENNESS = 0.007, PEBBLE_HEIGHT = 0.02, MENISCUS = 0.0008;
    const float ALWAYS_WET = 0.021, DAMP = QUALITY == LOW ? 0.03 : 0.06, SHRINKING = 3.7;
    vec4 bubbles = QUALITY == HIGH ? pebbles_at(SHRINKING * position.xz) : 0.6 * pebbles.rrrr;
    float height = position.y + PEBBLE_HEIGHT * max(pebbles.a - level, 0.0) +
                   (UNEVENNESS + 0.07 * reach.y) * (pebbles.b - 0.75);
    // A wave leaves a sharp mark, but what seeps up from calm water has a feathered edge.
    float seeped = ALWAYS_WET * (2.6 * variation + 0.5 * pebbles.b - 0.4);
    float washed = saturate((45.0 + 2500.0 * reach.y) * (reach.y + seeped - height));
    float damp = saturate(1.0 + (reach.y + seeped - height) / (DAMP * variation + 1e-3));

    // The meniscus is never thinner than a pixel: it grows fainter instead.
    float under = reach.x + LAPPING * lapping - height, width = max(fwidth(under), MENISCUS);
    float meniscus = saturate(1.0 - abs(under - width) / width) * sqrt(MENISCUS / width);
    meniscus *= (0.05 + 0.45 * lapping) * (1.0 - 0.8 * pebbles.a);
    float covered = saturate(under / width);

    // The pond's own reflection fades out towards its edge, so all of this must fade in. Ripples in
    // the sand break up the film.
    float ashore = saturate(110.0 * position.y);
    float film = (0.2 * washed + covered * min(0.2 + 30.0 * under, 0.6)) * (2.2 * pebbles.b - 0.2);
    float foam = covered * swash_foam(reach.x, under, pebbles, bubbles);
    return Swash(damp * (0.4 + 0.2 * damp) + 0.4 * washed, ashore * max(film, 0.0),
                 max(meniscus, ashore * foam));
}
