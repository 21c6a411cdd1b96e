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

// Low quality has few blades, so none of them can be short.
const float GRAZED_HEIGHT = QUALITY == LOW ? 0.12 : 0.1, TALLEST = 0.29, MOWN_HEIGHT = 0.044;
// As shares of the ground's colour.
const vec3 ROOT_TINT = QUALITY == LOW ? vec3(0.66, 0.75, 0.75) : vec3(0.1, 0.26, 0.34);
const vec3 TIP_TINT = QUALITY == LOW ? vec3(1.33, 1.25, 1.2) : vec3(1.55, 1.5, 1.3);
const vec3 LUSHER = vec3(-0.42, -0.16, 0.35), SEEDING = vec3(0.75, 0.25, 1.1);
const vec3 THROUGH_BLADE = vec3(1.1, 1.0, 0.35);

vec4 chances_at(vec2 place) {
    vec4 chance = fract(place.xyxy * vec4(103.1, 97.3, 113.7, 109.9));
    chance += dot(chance, chance.wzxy + 33.33);
    return fract((chance.xxyz + chance.yzzw) * chance.zywx);
}

// Grass grows in tufts, which fan out from their middles, and those in patches.
struct Tuft {
    float vigour; // from 0 to 1
    float hue;    // from -0.5 to 0.5
    vec2 outward; // from its middle, in its own widths
};

Tuft tuft_at(vec2 place, float noise) {
    const mat2 TO_TUFTS = mat2(3.3, 1.9, -1.9, 3.3);
    vec3 patches = parabolic_wave(place.x * vec3(0.43, -0.29, 0.17) +
                                  place.y * vec3(0.23, 0.51, -0.13) + 2.5 * noise);
    vec2 cell = TO_TUFTS * place + 0.8 * patches.yx, within = fract(cell) - 0.5;
    vec4 chance = chances_at(0.0137 * floor(cell));
    float rank_growth = saturate(0.4 + 0.45 * patches.x * patches.y + 0.3 * patches.z);
    float vigour = rank_growth * (0.3 + 0.9 * chance.x * chance.x) + 0.4 * step(0.93, chance.y);
    return Tuft(saturate(vigour * (1.15 - 1.3 * dot(within, within))),
                0.45 * (chance.z - 0.5) + 0.25 * patches.z, 0.26 * within * TO_TUFTS);
}

// The strongest tufts stray over the turf's edge.
float height_at(vec2 place, Cover cover, Tuft tuft) {
    const float UNDER_DECK = 0.04, TRODDEN_WITHIN = 0.55, WHOLE_BEYOND = 1.4; // of the launcher
    float height = mix(mix(GRAZED_HEIGHT, TALLEST, tuft.vigour), MOWN_HEIGHT, cover.mown);
    float untrodden = ramp(TRODDEN_WITHIN, WHOLE_BEYOND, distance(place, launcher.xz));
    height = mix(UNDER_DECK, height, untrodden);
    float into_turf = cover.into_turf + 0.3 * tuft.vigour * (1.0 - cover.mown);
    return height * saturate(12.0 * into_turf) * float(water_depth(place) < -0.01);
}

void main() {
    // Each tile shifts the pattern, which would otherwise show.
    vec2 spot = fract(in_spot + dot(in_tile, vec2(0.37, 0.618)) * vec2(1.0, 0.73));
    vec2 edges = mix(in_heights.xz, in_heights.yw, spot.x);
    vec3 root = vec3(in_tile.x + spot.x, mix(edges.x, edges.y, spot.y) - 0.01, in_tile.y + spot.y);
    vec4 chance = chances_at(in_spot);
    Shadow ground = shadow_at(root.xz);
    Cover cover = cover_at(root.xz);
    Tuft tuft = tuft_at(root.xz + 0.1 * chance.wz, ground.fine);
    float wild = 1.0 - cover.mown;

    // A blade sinks away before its tile stops drawing it, and those that are left widen.
    vec3 to_eye = eye - root;
    float range = length(to_eye), thinning = max(range / full_within, 1.0);
    float presence =
        saturate(3.0 - 3.0 * in_rank * thinning * thinning) * ramp(reach, 0.65 * reach, range);
    // Here and there a stalk has gone to seed, and stands tall and pale.
    float seeding = step(0.993 - 0.025 * tuft.vigour, chance.y) * wild;
    float height = height_at(root.xz, cover, tuft) * presence *
                   (0.62 + 0.63 * chance.x * chance.x + 0.6 * seeding);
    float width = half_width * sqrt(thinning) * (0.6 + 0.6 * chance.y - 0.65 * seeding) *
                  min(height * 26.0, 1.0) * min(0.62 + 0.16 * range, 1.0);

    // It leaves the ground upright, and arches over ever faster.
    float gust = gust_at(root.xz), up = in_shape.y;
    vec2 bend = up * (0.4 + 0.6 * up) *
                (1.15 * (chance.zw - 0.5) + tuft.outward * (2.3 * tuft.vigour * wild) +
                 0.8 * wind_push(root.xz, gust, chance.y));
    vec3 along = normalize(vec3(bend.x, 1.0, bend.y));
    vec3 tangent = vec3(2.0 * bend.x, 1.0 - 0.5 * dot(bend, bend), 2.0 * bend.y);
    to_eye /= range;
    vec3 across =
        normalize(cross(tangent, to_eye) + 0.4 * vec3(chance.w - 0.5, 0.0, chance.x - 0.5));
    vec3 position = root + along * (height * up) + across * (width * in_shape.x);

    // How far it differs from the ground.
    float contrast = presence * ramp(reach, QUALITY == LOW ? full_within : 0.1 * reach, range) *
                     (0.45 + 0.55 * wild) * min(0.55 + 4.5 * height, 1.0);
    vec3 tip = TIP_TINT * (1.0 + 0.22 * (gust - 0.4) + 0.18 * (chance.z - 0.5)) *
               (1.0 + LUSHER * (tuft.hue + 0.8 * tuft.vigour - 0.2) + SEEDING * seeding);
    vec3 albedo = turf_colour(ground.broad, ground.fine) *
                  mix(vec3(1.0), mix(ROOT_TINT, tip, up), 0.25 + 0.75 * contrast);

    vec2 slope = vec2(in_heights.y - in_heights.x, edges.y - edges.x);
    float backlit = max(-dot(to_eye, sun_direction), 0.0);
    float sunward = dot(bend, sun_direction.xz) / (1.0 + dot(bend, bend));
    vec3 sun = ground_diffuse(normalize(vec3(-slope.x, 1.0, -slope.y))) +
               up * contrast *
                   (0.1 - 0.3 * sunward + 0.4 * backlit * backlit * THROUGH_BLADE +
                    (QUALITY == LOW ? 0.0 : 0.25 * in_shape.x * dot(across, sun_direction)));
    // In shade, the tips still catch the sky and what the sunlit grass throws back.
    float sunlight =
        mix(sunlight_at(position, UP), 1.0, QUALITY == LOW ? 0.0 : 0.2 * contrast * up * up);
    vec3 received =
        sun_colour * sun * sunlight + sky_light * ground.sky + point_lights(root, UP, 1.0);
    vec4 fog = fog_to(root);
    light = albedo * received * fog.a + fog.rgb;
    gl_Position = project(position);
}
