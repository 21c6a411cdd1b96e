// A blade of grass. It is lit as the ground under it is, which keeps a field of them soft and calm,
// and lets them melt into the ground with distance.
#define ONE_SHADOW_TAP
#include "vertex.glsl"
#include "lighting.glsl"
#include "ground.glsl"
#include "wind.glsl"

in vec2 in_spot, in_shape;
in float in_rank;
in vec2 in_tile;
in vec4 in_heights;

uniform float full_within, reach, half_width; // metres
uniform vec3 launcher;

out vec3 light;

const float WILD_HEIGHT = 0.15, MOWN_HEIGHT = 0.044;
const vec3 ROOT_TINT = vec3(0.62, 0.72, 0.7), TIP_TINT = vec3(1.36, 1.26, 1.1);
const vec3 COOLER = vec3(-0.1, 0.0, 0.3), SEED_TINT = vec3(0.8, 0.25, 1.0);
const vec3 THROUGH_BLADE = vec3(1.1, 1.0, 0.35);

vec4 chances_at(vec2 place) {
    vec4 chance = fract(place.xyxy * vec4(103.1, 97.3, 113.7, 109.9));
    chance += dot(chance, chance.wzxy + 33.33);
    return fract((chance.xxyz + chance.yzzw) * chance.zywx);
}

float height_of_turf(vec2 place, Cover cover, float lushness) {
    const float TRODDEN_WITHIN = 0.5, WHOLE_BEYOND = 0.9; // of the launcher
    
    float trodden = ramp(TRODDEN_WITHIN, WHOLE_BEYOND, distance(place, launcher.xz));
    return mix(WILD_HEIGHT * (0.35 + 1.3 * lushness) * (0.45 + 0.55 * saturate(1.6 * cover.into_turf)),
               MOWN_HEIGHT, cover.mown) *
           saturate(14.0 * cover.into_turf + 0.4) * trodden * float(water_depth(place) < -0.01);
}

void main() {
    // Each tile shifts the pattern, which would otherwise show.
    vec2 spot = fract(in_spot + dot(in_tile, vec2(0.37, 0.618)) * vec2(1.0, 0.73));
    vec2 edges = mix(in_heights.xz, in_heights.yw, spot.x);
    vec3 root = vec3(in_tile.x + spot.x, mix(edges.x, edges.y, spot.y) - 0.01, in_tile.y + spot.y);
    vec4 chance = chances_at(in_spot);
    Shadow ground = shadow_at(root.xz);

    // A blade sinks away before its tile stops drawing it, and those that are left widen.
    vec3 to_eye = eye - root;
    float range = length(to_eye), thinning = max(range / full_within, 1.0);
    float presence = saturate(3.0 - 3.0 * in_rank * thinning * thinning) * ramp(reach, 0.65 * reach, range);
    vec3 tufts = waves(root.x * vec3(1.3, -0.9, 0.31) + root.z * vec3(0.7, 1.5, -0.43) + 3.0 * ground.fine);
    float lushness = saturate(0.5 + 0.22 * tufts.x * tufts.y + 0.9 * (0.5 - ground.fine));
    Cover cover = cover_at(root.xz);
    // Here and there a stalk has gone to seed, and stands tall and pale.
    float seeding = step(0.975, chance.y) * (1.0 - cover.mown);
    float height = height_of_turf(root.xz, cover, lushness) * presence *
                   (0.65 + 0.6 * chance.x * chance.x + 0.7 * seeding);
    float width = half_width * sqrt(thinning) * (0.75 + 0.5 * chance.y - 0.6 * seeding) * min(height * 26.0, 1.0);

    // It bends along an arc, so it keeps its length.
    float gust = gust_at(root.xz), up = in_shape.y;
    vec2 bend = 0.9 * (chance.zw - 0.5) + 0.25 * tufts.xy + 0.62 * wind_push(root.xz, gust, chance.y);
    bend *= up;
    vec3 along = normalize(vec3(bend.x, 1.0, bend.y));
    to_eye /= range;
    vec3 across = normalize(cross(along, to_eye) + 0.5 * vec3(chance.w - 0.5, 0.0, chance.x - 0.5));
    vec3 position = root + along * (height * up) + across * (width * in_shape.x);

    vec2 slope = vec2(in_heights.y - in_heights.x, edges.y - edges.x);
    // How far it differs from the ground.
    float detail = presence * ramp(reach, QUALITY == LOW ? full_within : 0.1 * reach, range) * (1.0 - 0.55 * cover.mown);
    float sheen = 0.2 * (gust - 0.4) + 0.2 * (chance.z - 0.5) + 0.22 * (lushness - 0.5);
    vec3 tip = TIP_TINT * (1.0 + sheen) * (1.0 + COOLER * (tufts.z + chance.w - 0.5) + SEED_TINT * seeding);
    vec3 albedo = turf_colour(ground.broad, ground.fine) *
                  mix(vec3(1.0), mix(ROOT_TINT, tip, up), 0.25 + 0.75 * detail);
    float backlit = max(-dot(to_eye, sun_direction), 0.0);
    vec3 sun = ground_diffuse(normalize(vec3(-slope.x, 1.0, -slope.y))) +
               up * detail * (0.1 - 0.12 * dot(bend, sun_direction.xz) / (1.0 + dot(bend, bend)) +
                              0.4 * backlit * backlit * THROUGH_BLADE);
    vec4 fog = fog_to(root);
    light = albedo * fog.a *
                (sun_colour * sun * sunlight_at(position, UP) + sky_light * ground.sky +
                 point_lights(root, UP, 1.0)) +
            fog.rgb;
    gl_Position = project(position);
}
