#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"
#include "cutout.glsl"

uniform sampler2D plants_texture;
uniform sampler2D plant_normals_texture;

in vec2 uv;
flat in vec3 card_sun;
flat in vec3 tint;
flat in vec3 fire;
flat in vec4 haze;

void main() {
    vec4 leaves = texture(plants_texture, uv);
    vec3 normal = texture(plant_normals_texture, uv).rgb * 2.0 - 1.0;
    float coverage = cut_out(leaves.a);
    float direct = max(0.8 * dot(normal, card_sun) + 0.28, 0.0);
    // A sun behind the plant shines through its rim.
    float through = max(-card_sun.z, 0.0) * (1.15 - normal.z) * 0.5;
    vec3 light = sun_colour * (direct + through * vec3(1.0, 1.0, 0.4)) + 1.25 * ambient(normal) + fire;
    result = vec4(store(to_linear(leaves.rgb) * tint * light * haze.a + haze.rgb), coverage);
}
