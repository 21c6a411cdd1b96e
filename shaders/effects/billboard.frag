// Smoke, dust and fire: a billow that is lit from outside, glows within while hot, and is torn
// apart as it ages.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D smoke_texture; // normal, ambient occlusion and opacity
uniform sampler2D noise_texture;

in vec2 uv, churn_uv;
in float clearance, upward;
in vec2 from_core;
flat in vec3 local_sun;
flat in vec3 sunlit, shaded;
flat in float opacity, heat, tearing, level;

const float RIM_HEAT = 0.6, CORE_HEAT = 0.75;
const float SUN_WRAP = 0.36, SUN_DIFFUSE = 0.5, TRANSLUCENCY = 0.6;

// From red through orange and yellow to white.
vec3 fire_colour(float glow) {
    float square = glow * glow;
    return square * vec3(2.8, 0.14 + 0.72 * glow, 0.004 + 0.075 * square * glow);
}

void main() {
#if QUALITY == LOW
    vec3 churn = vec3(0.0);
#else
    vec3 churn = textureLod(noise_texture, churn_uv, 1.0).rgb - 0.5;
#endif
    vec2 warp = churn.rg * vec2(0.02, 0.02) * (0.25 + heat + 2.0 * tearing);
    vec4 smoke = textureLod(smoke_texture, uv + warp, level);
    vec2 tilt = smoke.rg * 2.0 - 1.0;
    float edge = dot(tilt, tilt), openness = smoke.b;
    // It fades by alpha erosion: first at its thin edges and along its creases.
    float body = smoke.a * (1.0 - tearing * (1.05 - 0.55 * openness + 0.55 * edge - 2.4 * churn.r - 1.2 * churn.g));
    // Fire has a crisper, licking edge, and smoke a soft one.
    body = mix(body, ramp(0.2, 0.6, body + 0.9 * churn.g * (1.0 - body)), 0.45 * saturate(2.0 * heat));
    float alpha = saturate((body - 0.3 * tearing) * (1.0 + 0.8 * tearing)) * min(4.0 - 5.25 * tearing, 1.0) * opacity * saturate(clearance);
    float facing = dot(vec3(tilt, 1.0 - 0.7 * edge), local_sun);
    float through = max(-local_sun.z, 0.0) * (1.2 - alpha) * TRANSLUCENCY;
    float sun = saturate(SUN_WRAP + SUN_DIFFUSE * facing) + through;
    vec3 light = (sunlit * sun + shaded) * (0.62 + 0.38 * openness);

    // A young billow is hottest where the eye looks deepest into it. As it cools, soot closes over
    // it from above, and the heat is left in its creases.
    float hot = heat * (RIM_HEAT + CORE_HEAT / (1.0 + dot(from_core, from_core)));
    float cooling = saturate(1.0 - hot), soot = ramp(0.15, 0.85, cooling);
    float depth = 1.0 - 0.9 * edge + 1.5 * churn.r + 0.7 * churn.g - 0.2 * upward;
    float glow = hot * (0.55 + 0.6 * depth) + (1.0 - openness) * hot * mix(-0.3, 0.9, soot) +
                 0.5 * soot * (depth - 1.25) * (1.0 - cooling * cooling);
    glow = max(glow, 0.0);
    light *= saturate(1.0 - 3.0 * glow) * (1.0 - 0.55 * ramp(0.0, 0.3, hot));
    result = vec4(encode(light + fire_colour(glow)), 1.0) * alpha;
}
