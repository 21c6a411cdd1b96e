// Any plant but grass. src/render/foliage/plant_mesh.h describes its vertices and its detail.
#define ONE_SHADOW_TAP
#include "vertex.glsl"
#include "lighting.glsl"
#include "wind.glsl"

in vec3 in_anchor, in_offset, in_lean, in_normal, in_albedo;
in vec4 in_corner;
in vec3 in_uv;
in float in_openness, in_translucency, in_rank;
in vec3 in_foot, in_scale, in_tint;
in vec2 in_heading;
in float in_sway, in_detail;

uniform vec2 spin; // the cosine and sine of the angle

out vec2 uv;
flat out float cutoff; // of opacity
flat out float mipmap;
#ifndef SHADOW
out vec3 shaded;
flat out vec3 fog_light;
#endif
#ifdef BUMPY
out vec3 sunlit;
out float diffuse;
flat out vec2 card_sun; // towards the sun, along the sprite's own axes
#endif
#ifdef SUBMERGED
out vec3 position;
#endif

const float PLANT_MIP_BIAS = -0.3;
const vec3 THROUGH_LEAF = vec3(1.15, 1.0, 0.5), LAMPLIGHT = vec3(2.2, 0.75, 0.1);

vec3 turned(vec3 own) {
    return vec3(in_heading.x * own.x - in_heading.y * own.z, own.y,
                in_heading.y * own.x + in_heading.x * own.z);
}

// What is left of the leaves grows, to make up most of the area of those that are gone.
float enlargement() {
    return in_translucency > 0.0 && in_rank > 0.0 ? pow(min(in_detail, 1.0), -0.4) : 1.0;
}

// It bends most at its top, and keeps its length.
vec3 in_the_wind(vec3 stem) {
    float chance = dot(in_anchor.xz, vec2(0.9, 1.3)) + in_foot.x;
    vec2 place = in_foot.xz + 0.5 * stem.xz;
    vec2 push = wind_push(place, gust_at(place), chance) * (in_sway * in_anchor.y * in_anchor.y);
    return (stem + vec3(push.x, 0.0, push.y)) *
           inversesqrt(1.0 + dot(push, push) / (dot(stem, stem) + 1e-6));
}

// From 1 down to 0, as it shrinks away. A mass has a negative rank.
float presence() {
    return saturate(in_rank < 0.0 ? 6.0 - 6.0 * in_detail / MASSES_UNTIL
                                  : 4.0 - 4.0 * in_rank / in_detail);
}

// The same for leaves on the far side of a crown, which its near side hides. Thin ones show longer.
float presence_in_front(vec3 normal, vec3 to_eye) {
    if (in_corner.z == 0.0 || in_rank <= 0.0) return 1.0;
    float facing = dot(normal.xz, to_eye.xz) + max(normal.y * to_eye.y, 0.0);
    return saturate(6.0 * (facing + 0.1 + 1.1 * in_translucency));
}

void main() {
    float grown = enlargement();
    vec3 offset = in_offset;
    vec3 normal = turned(in_normal), stem = turned(in_anchor * in_scale);
    // An enlarged card draws back into the crown, so that the outline stays.
    float radius = abs(in_corner.z) * in_scale.y;
    stem -= normal * (0.55 * radius * (grown - 1.0));
#ifdef SHADOW
    vec3 to_eye = sun_direction;
    float size = presence();
#else
    stem = in_the_wind(stem);
    if (in_corner.w > 0.0) offset.yz = spin.x * offset.yz + spin.y * vec2(-offset.z, offset.y);
    vec3 to_eye = normalize(eye - in_foot - stem);
    float size = presence() * presence_in_front(normal, to_eye);
#endif
    // Cards tilt a little their own ways, so that one slides through another instead of popping.
    vec3 facing = normalize(to_eye + 0.2 * normal);
    vec3 right = normalize(cross(view_up + turned(in_lean), facing) + 1e-5);
    vec3 up = cross(facing, right);
    vec3 spread = turned(offset * in_scale) * sqrt(grown) +
                  (right * in_corner.x + up * in_corner.y) * (in_scale.y * grown);
    vec3 point = in_foot + stem + spread * size;

    uv = in_uv.xy;
    cutoff = in_translucency > 0.0 ? 0.38 : -1.0;
#ifdef SHADOW
    // Set back from the sun, a card does not shade its own twin that faces the eye.
    point -= sun_direction * min(1.5 * radius * grown, 0.5 * (point.y - in_foot.y));
#else
    // A card is lit as a dome, and a mass the more so.
    const float WRAP = 0.28;
    if (radius > 0.0)
        normal += (in_rank < 0.0 ? 0.55 : 0.14) * (spread / (radius * grown) + to_eye);
    normal = normalize(normal);
    vec4 fog = fog_to(point);
    // The night is exposed so brightly that pale blossom would seem to glow.
    vec3 albedo = in_albedo * in_tint * (fog.a / (1.0 + 1.8 * night * in_albedo.r));
    // By moonlight the eye sees little colour, and that bluish.
    albedo = mix(albedo, dot(albedo, vec3(0.25, 0.55, 0.2)) * vec3(0.6, 0.8, 1.1), 0.65 * night);
    float backlit = max(-dot(to_eye, sun_direction), 0.0);
    // Where there is no shadow map, the sky that a leaf sees stands in for the sun that it gets.
    // An enlarged card stands for many leaves, which are never all in shadow.
    float sunlight = max(solid_sunlight_at(point, normal), min(grown - 1.0, 0.5));
    vec3 sun = sun_colour * (sunlight * (0.35 + 0.65 * in_openness));
    vec3 through =
        THROUGH_LEAF * (in_translucency * in_openness * (0.1 + 0.55 * backlit * backlit));
    shaded = albedo * (ambient(normal) * (0.3 + (1.05 - 0.4 * overcast) * in_openness) +
                       sun * through + point_lights(point, normal, in_translucency));
    if (QUALITY != LOW) shaded += LAMPLIGHT * (night * max(-in_translucency, 0.0));
    float facing_sun = 0.8 * dot(normal, sun_direction) + WRAP;
#ifdef BUMPY
    sunlit = albedo * sun;
    diffuse = facing_sun;
    float mirror = in_corner.z < 0.0 ? -1.0 : 1.0;
    card_sun = 1.1 * vec2(mirror * dot(right, sun_direction), dot(up, sun_direction));
#else
    shaded += albedo * sun * saturate(facing_sun);
#endif
    fog_light = fog.rgb;
#endif
#ifdef SUBMERGED
    position = point;
#endif
    gl_Position = project(point);
    float pixels_a_unit = in_scale.y * grown * size / (pixel_angle * max(gl_Position.w, 0.01));
    mipmap = log2((in_uv.z + 1e-3) / (pixels_a_unit + 1e-3)) + PLANT_MIP_BIAS;
}
