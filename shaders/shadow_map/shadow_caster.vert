// Flattens a prop on to the ground, in two instances: along the sun for its shadow, and straight
// down for its ambient occlusion.
#include "art.glsl"
#include "shadow_map.glsl"

in vec3 in_position;   // `y` is the height off the ground
in vec2 in_uv;         // a card's corner, from -1 to 1
in float in_card_size; // 0 for a solid
in float in_atlas_cell, in_darkness;

uniform vec3 shadow_sun;

out vec2 uv;
flat out vec2 darkness; // to the sun, and to the sky
flat out float is_card;

const float LOWEST_SUN = 0.2;    // or shadows would have no end
const float SHORTEST_CARD = 0.9; // a crown is round, so its shadow is even at noon

void main() {
    bool from_sun = gl_InstanceID == 0;
    vec2 fall = -shadow_sun.xz / max(shadow_sun.y, LOWEST_SUN), away = normalize(fall + 1e-4);
    vec2 place = in_position.xz, corner = in_uv;
    is_card = float(in_card_size > 0.0);
    uv = atlas_uv(in_atlas_cell, corner);

    // A card is laid down from its foot, or about it.
    float along = from_sun ? max(length(fall), SHORTEST_CARD) * (corner.y + 0.8) : corner.y;
    place += 0.5 * in_card_size * (corner.x * vec2(-away.y, away.x) + along * away);
    if (from_sun) place += fall * in_position.y;
    darkness = in_darkness * vec2(from_sun, !from_sun);
    gl_Position = vec4(shadow_map_uv(place) * 2.0 - 1.0, 0.0, 1.0);
}
