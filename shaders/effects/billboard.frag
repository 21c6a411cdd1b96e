// Smoke, dust, mist and fire: a billow that is lit from outside, and glows within while hot.
#include "art.glsl"
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D smoke_texture; // normal, ambient occlusion and opacity

in vec2 uv;
in float clearance;
in vec3 from_fire;
flat in vec3 local_sun;
flat in vec3 colour, fill_light;
flat in float opacity, heat;

const float SUN_WRAP = 0.42, SUN_DIFFUSE = 0.55, TRANSLUCENCY = 0.6;
const float RIM_HEAT = 0.62, CORE_HEAT = 0.85, CORE_FALLOFF = 2.2;

// From red through yellow to white.
vec3 fire_colour(float glow) {
    return glow * glow * vec3(2.6, 0.12 + 0.5 * glow, 0.004 + 0.06 * glow * glow);
}

void main() {
    vec4 smoke = texture(smoke_texture, uv, MIP_BIAS);
    vec2 tilt = smoke.rg * 2.0 - 1.0;
    float edge = dot(tilt, tilt), openness = smoke.b;
    // It fades by alpha erosion: first at its thin edges and along its creases.
    float erosion = 1.0 - opacity;
    float alpha = saturate(smoke.a * (1.0 - erosion * (0.9 - 0.6 * openness)) -
                           erosion * (0.12 + 0.3 * edge)) *
                  saturate(1.8 * opacity) * saturate(clearance);
    float facing = dot(vec3(tilt, 1.0 - 0.7 * edge), local_sun);
    float through = max(-local_sun.z, 0.0) * (1.2 - alpha) * TRANSLUCENCY;
    float sun = saturate(SUN_WRAP + SUN_DIFFUSE * facing) + through;
    vec3 light = colour * (sun_colour * sun + fill_light) * (0.55 + 0.45 * openness);

    // Heat shows at the heart and in the creases, and soot closes over the outer billows as it
    // cools.
    float hot = heat * (RIM_HEAT + CORE_HEAT / (1.0 + CORE_FALLOFF * dot(from_fire, from_fire)));
    float glow = max(hot * (1.1 + 0.75 * hot) - openness * (1.15 - 0.3 * hot) - 0.12 * edge, 0.0);
    result = vec4(encode(light + fire_colour(glow)), 1.0) * alpha;
}
