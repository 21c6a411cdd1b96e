// Flattens a prop on to the ground twice: along the sun for its shadow, and straight down for
// the sky that it hides.
#include "scene.glsl"
#include "vertex.glsl"

uniform vec3 sun;

out vec2 uv;
flat out vec2 darkness; // to the sun, and to the sky
flat out float is_card;

void main() {
    float size = in_uv.x, cell = in_uv.y;
    bool from_sun = gl_InstanceID == 0;
    vec2 fall = -sun.xz / max(sun.y, 0.2), away = normalize(fall + 1e-4);
    vec2 place = in_position.xz, corner = sprite_corner();
    is_card = float(size > 0.0);
    uv = atlas_uv(cell, corner);

    // A card is laid down from its foot, or about it. A solid's `y` is its height off the ground.
    float length_along = from_sun ? max(length(fall), 0.9) * (corner.y + 0.8) : corner.y;
    place += 0.5 * size * (corner.x * vec2(-away.y, away.x) + length_along * away);
    if (from_sun) place += fall * in_position.y;
    darkness = in_colour.a * vec2(from_sun, !from_sun);
    gl_Position = vec4(shade_map_uv(place) * 2.0 - 1.0, 0.0, 1.0);
}
