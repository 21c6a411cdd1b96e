#include "scene.glsl"
#include "vertex.glsl"
#include "light.glsl"
#include "card.glsl"
#include "shade.glsl"
#include "turf.glsl"

out vec2 uv;
out vec3 light;
flat out vec3 air;

const vec3 PAINTED_GREEN = vec3(0.125, 0.185, 0.032); // the average of the atlas's grass

const vec3 OUTLINES[8] = vec3[](
    vec3(0.85, 1.00, 0.95), vec3(0.80, 0.90, 1.00), vec3(0.80, 0.95, 0.80), vec3(0.85, 1.00, 0.90),
    vec3(0.25, 1.00, 0.90), vec3(0.30, 0.95, 0.90), vec3(0.35, 1.00, 0.90), vec3(0.45, 0.90, 0.95));

void main() {
    float size = in_uv.x, cell = in_uv.y, camouflage = in_colour.a;
    vec2 corner = card_corner(OUTLINES[int(cell)]);
    uv = atlas_uv(cell, corner);

    // At its root a tuft is lit as the ground is. Its tips stand in the sun, and glow against it.
    Shade shade = shade_at(in_position.xz);
    float range = distance(eye, in_position), tip = 0.5 + 0.5 * sprite_corner().y;
    float backlit = max(dot(in_position - eye, sun_direction) / range, 0.0);
    float in_the_open = mix(shade.sun, 1.0, 0.7 * (1.0 - camouflage)) * (0.3 + 0.3 * sun_direction.y + 0.25 * backlit);
    float sun = mix(ground_sunniness(UP) * shade.sun, in_the_open,
                    tip * (1.0 - camouflage * ramp(8.0, 30.0, range)));
    vec3 tint = in_colour.rgb *
                mix(vec3(1.0), turf_colour(shade.broad, shade.fine) / PAINTED_GREEN, camouflage);
    vec4 haze = haze_to(in_position);
    light =
        tint * haze.a *
        (sun_colour * sun + sky_light * mix(shade.sky, 1.0, tip) + firelight(in_position, UP, 1.0));
    air = haze.rgb;

    // A card at the eye would fill the view with one blurred blade.
    place_vertex(card_position(size * ramp(0.35, 0.9, range), corner, 0.75));
}
