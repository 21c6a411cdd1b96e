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
in vec3 from_fire;

void main() {
    vec4 puff = texture(puffs_texture, uv);
    vec2 tilt = puff.rg * 2.0 - 1.0;
    // It fades by wearing away: first at its thin edges and along its creases.
    float worn = 1.0 - colour.a;
    float opacity = saturate(puff.a * (1.0 - worn * (0.9 - 0.6 * puff.b)) -
                             worn * (0.12 + 0.3 * dot(tilt, tilt))) *
                    saturate(1.8 * colour.a) * saturate(clearance);
    float facing = dot(vec3(tilt, 1.0 - 0.7 * dot(tilt, tilt)), puff_sun);
    float through = max(-puff_sun.z, 0.0) * (1.2 - opacity) * 0.6;
    vec3 light = colour.rgb *
                 (sun_colour * (saturate(0.42 + 0.55 * facing) + through) + fill_light) *
                 (0.55 + 0.45 * puff.b);

    // Heat shows at the heart and in the creases, and soot closes over the outer billows as it
    // cools. The glow runs from red through yellow to white.
    float hot = heat * (0.62 + 0.85 / (1.0 + 2.2 * dot(from_fire, from_fire)));
    float glow =
        max(hot * (1.1 + 0.75 * hot) - puff.b * (1.15 - 0.3 * hot) - 0.12 * dot(tilt, tilt), 0.0);
    vec3 fire = glow * glow * vec3(2.6, 0.12 + 0.5 * glow, 0.004 + 0.06 * glow * glow);

    result = vec4(store(light + fire), 1.0) * opacity;
}
