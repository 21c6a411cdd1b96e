// Smoke, dust, mist and fire: a billow that is lit from outside, and glows within while hot.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D puffs_texture; // normal, openness and opacity

in vec2 uv;
in float clearance;
flat in vec3 puff_sun;
flat in vec4 colour;
flat in vec3 fill_light;
flat in float heat;

void main() {
    vec4 puff = texture(puffs_texture, uv);
    vec2 tilt = puff.rg * 2.0 - 1.0;
    // It fades by wearing away: first at its thin edges and along its creases.
    float worn = 1.0 - colour.a;
    float opacity = saturate(puff.a * (1.0 - worn * (0.9 - 0.6 * puff.b)) - worn * (0.1 + 0.25 * dot(tilt, tilt))) *
                    saturate(1.8 * colour.a) * saturate(clearance);
    float facing = dot(vec3(tilt, 1.0 - 0.7 * dot(tilt, tilt)), puff_sun);
    float through = max(-puff_sun.z, 0.0) * (1.2 - opacity) * 0.6;
    vec3 light = colour.rgb * (sun_colour * (saturate(0.42 + 0.55 * facing) + through) + fill_light) * (0.55 + 0.45 * puff.b);

    // Heat shows in the creases, and soot closes over the outer billows as it cools. The glow runs
    // from red through yellow to white.  Hot gas has softer edges than smoke.
    float glow = max(heat * (1.15 + 0.6 * heat) - puff.b * (1.1 - 0.45 * heat) - 0.12 * dot(tilt, tilt), 0.0);
    vec3 fire = glow * glow * vec3(2.3, 0.16 + 0.46 * glow, 0.006 + 0.055 * glow * glow);
    opacity *= mix(1.0, puff.a, heat);
    result = vec4(store(light + fire), 1.0) * opacity;
}
