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
    // Thin edges go first as it fades.
    float opacity = saturate(puff.a * (0.5 + 0.5 * colour.a) - 0.12 * (1.0 - colour.a)) *
                    saturate(1.6 * colour.a) * saturate(clearance);
    float facing = dot(vec3(tilt, 1.0 - 0.7 * dot(tilt, tilt)), puff_sun);
    float through = max(-puff_sun.z, 0.0) * (1.2 - opacity) * 0.6;
    vec3 light = colour.rgb * (sun_colour * (saturate(0.42 + 0.55 * facing) + through) + fill_light) * (0.55 + 0.45 * puff.b);

    // Soot hides the outer billows first, and the glow runs from red through yellow to white.
    float glow = max(heat * (1.5 - 0.55 * dot(tilt, tilt)) * puff.a - 0.75 * puff.b * (1.1 - heat), 0.0);
    vec3 fire = glow * glow * vec3(3.4, 0.3 + 0.62 * glow, 0.03 + 0.09 * glow * glow);
    result = store_layer(light + fire, opacity, vec3(0.0));
}
