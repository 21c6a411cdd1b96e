#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"
#include "card.glsl"
#include "turf.glsl"

uniform sampler2D shade_texture;

out vec2 uv;
out vec3 light;
out vec3 air;

void main() {
    float size = in_uv.x, cell = in_uv.y, flip = in_normal.x, camouflage = in_colour.a;
    vec2 corner = sprite_corner();
    uv = atlas_uv(cell, corner * vec2(flip, 1.0));

    vec4 shade = textureLod(shade_texture, shade_map_uv(in_position.xz), 0.0);
    vec3 tint = mix(in_colour.rgb, turf_colour(shade.b, shade.a) / vec3(0.125, 0.185, 0.032), camouflage);
    float top = 0.5 + 0.5 * corner.y;
    float backlit = max(dot(normalize(in_position - eye), sun_direction), 0.0);
    float sun = mix(shade.r, 1.0, 0.6 * top * (1.0 - camouflage)) * (0.55 + 0.3 * top + 0.5 * backlit * top);
    vec4 haze = haze_to(in_position);
    light = tint * haze.a * (sun_colour * sun + sky_light * (0.3 + 0.8 * shade.g) + firelight(in_position, vec3(0.0), 1.0));
    air = haze.rgb;
    // A card at the eye would fill the view with one blurred blade.
    size *= ramp(0.35, 0.9, distance(eye, in_position));
    place_vertex(card_corner(in_position, size, corner, 0.75, in_normal.y));
}
