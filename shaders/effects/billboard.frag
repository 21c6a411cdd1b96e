// Smoke, dust and fire: a billow that is lit from outside, glows within while hot, and is torn
// apart as it ages.
#include "output.glsl"
#include "scene.glsl"

uniform sampler2D smoke_texture; // normal, ambient occlusion and opacity
uniform sampler2D noise_texture;

in vec2 uv, churn_uv;
in float clearance, upward;
in vec2 from_core;
flat in vec3 local_sun;
flat in vec3 sunlit, shaded;
flat in float opacity, heat, tearing, level;

const float RIM_HEAT = 0.46, CORE_HEAT = 0.88;
const float SUN_WRAP = 0.22, SUN_DIFFUSE = 0.72, TRANSLUCENCY = 0.6;

// From red through orange and yellow to white.
vec3 fire_colour(float glow) {
    float square = glow * glow;
    return square * vec3(2.8, 0.14 + 0.72 * glow, 0.004 + 0.075 * square * glow);
}

// A texel of the billow, and the noise that churns it. `edge` runs from 0 face on to 1 side on.
struct Billow {
    vec2 tilt;
    float edge, openness, density;
    vec2 churn; // coarse and fine
};

Billow billow_here() {
    const float WARP = 0.024;
#if QUALITY == LOW
    vec2 churn = vec2(0.0);
#else
    vec2 churn = textureLod(noise_texture, churn_uv, 1.0).rg - 0.5;
    // Noise that is bent by noise curls, and draws the lobes out into threads.
    churn += 0.7 * (textureLod(noise_texture, 1.9 * churn_uv + 0.16 * churn, 0.0).gg - 0.5) *
             saturate(heat + tearing);
#endif
    vec4 texel =
        textureLod(smoke_texture, uv + churn * WARP * (0.25 + 1.7 * heat + 2.0 * tearing), level);
    vec2 tilt = texel.rg * 2.0 - 1.0;
    return Billow(tilt, dot(tilt, tilt), texel.b, texel.a, churn);
}

// It fades by alpha erosion: first at its thin edges and along its creases.
float coverage(Billow billow) {
    float frailty =
        1.05 + 0.55 * (billow.edge - billow.openness) - dot(billow.churn, vec2(2.4, 1.2));
    float body = billow.density * (1.0 - tearing * frailty);
    // Fire thins out into ragged veils.
    float veil = body * saturate(body * (1.15 - 1.1 * billow.edge) +
                                 dot(billow.churn, vec2(0.9, 2.2)) * (0.3 + billow.edge));
    body = mix(body, veil, saturate(2.0 * heat));
    return saturate((body - 0.3 * tearing) * (1.0 + 0.8 * tearing)) *
           min(4.0 - 5.25 * tearing, 1.0);
}

vec3 daylit(Billow billow, float alpha) {
    float facing = dot(vec3(billow.tilt, 1.0 - 0.7 * billow.edge), local_sun);
    float through = max(-local_sun.z, 0.0) * (1.2 - alpha) * TRANSLUCENCY;
    float sun = saturate(SUN_WRAP + SUN_DIFFUSE * facing) + through;
    return (sunlit * sun + shaded) * (0.45 + 0.5 * billow.openness + 0.22 * upward);
}

// A young billow is hottest where the eye looks deepest into it. As it cools, soot closes over it
// from above, and the heat is left in its creases.
float glow_of(Billow billow, float hot) {
    float cooling = saturate(1.0 - hot), soot = ramp(0.15, 0.85, cooling);
    float depth = 0.8 - 0.6 * billow.edge + dot(billow.churn, vec2(1.6, 1.2)) - 0.2 * upward;
    float creases = (1.0 - billow.openness) * mix(-0.1, 0.7, soot);
    float crust = 0.5 * soot * (1.25 - depth) * (1.0 - cooling * cooling);
    return max(hot * (0.55 + 0.6 * depth + creases) - crust, 0.0);
}

void main() {
    Billow billow = billow_here();
    float alpha = coverage(billow) * opacity * saturate(clearance);
    float hot = heat * (RIM_HEAT + CORE_HEAT / (1.0 + dot(from_core, from_core)));
    float glow = glow_of(billow, hot);
    // Fresh soot is darker than old smoke.
    float unburnt = saturate(1.0 - 3.0 * glow) * (1.0 - 0.55 * ramp(0.0, 0.3, hot));
    // Thin flame gives more light than it hides.
    float hiding = 1.0 - 0.3 * saturate(glow) * (1.0 - alpha);
    result = vec4(encode(daylit(billow, alpha) * unburnt + fire_colour(glow)), hiding) * alpha;
}
