// A tuft of grass, flowers or reeds.
#include "plant_vertex.glsl"
#include "lighting.glsl"
#include "ground.glsl"

in float in_turf_share; // how much of the ground's own colour it takes

out vec2 uv;
out vec3 light;
flat out vec3 fog_light;

const vec3 PAINTED_GREEN = vec3(0.125, 0.185, 0.032); // the average of the atlas's grass
const float LEAN = 0.75;
// In metres. A card at the eye would fill the view with one blurred blade, so it shrinks away.
const float GONE_WITHIN = 0.35, WHOLE_BEYOND = 0.9;
const vec3 OUTLINES[8] = vec3[](
    vec3(0.85, 1.00, 0.95), vec3(0.80, 0.90, 1.00), vec3(0.80, 0.95, 0.80), vec3(0.85, 1.00, 0.90),
    vec3(0.25, 1.00, 0.90), vec3(0.30, 0.95, 0.90), vec3(0.35, 1.00, 0.90), vec3(0.45, 0.90, 0.95));

void main() {
    vec2 corner = card_corner(OUTLINES[int(in_atlas_cell)]);
    uv = atlas_uv(in_atlas_cell, corner);

    // At its root a tuft is lit as the ground is. Its tips stand in the sun, and glow against it.
    Shadow shadow = shadow_at(in_foot.xz);
    float range = distance(eye, in_foot), tip = 0.5 + 0.5 * quad_corner().y;
    float backlit = max(dot(in_foot - eye, sun_direction) / range, 0.0);
    float at_tip = mix(shadow.sun, 1.0, 0.7 * (1.0 - in_turf_share)) *
                   (0.3 + 0.3 * sun_direction.y + 0.25 * backlit);
    float sun = mix(ground_diffuse(UP) * shadow.sun, at_tip,
                    tip * (1.0 - in_turf_share * ramp(8.0, 30.0, range)));
    vec3 turf = turf_colour(shadow.broad, shadow.fine) / PAINTED_GREEN;
    vec3 tint = in_tint * mix(vec3(1.0), turf, in_turf_share);
    vec4 fog = fog_to(in_foot);
    light = tint * fog.a *
            (sun_colour * sun + sky_light * mix(shadow.sky, 1.0, tip) +
             point_lights(in_foot, UP, 1.0));
    fog_light = fog.rgb;

    float size = in_size * ramp(GONE_WITHIN, WHOLE_BEYOND, range);
    gl_Position = project(card_position(size, corner, LEAN));
}
