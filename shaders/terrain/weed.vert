// Water weed, and the leaves and branches that have sunk among it. Leaves are thin, so they are lit
// per vertex, but for the caustics.
#include "vertex.glsl"
#include "ground.glsl"
#include "lighting.glsl"

in vec3 in_position, in_normal;
in vec3 in_albedo;
in float in_sway, in_phase, in_translucency;

out vec3 position;
out vec3 sunlit, shaded;
out vec2 bark; // the turns round a branch, and 1 if it is one

// A slow surge crosses the pond, and a quicker flutter travels up each leaf.
vec3 current() {
    float surge = 2.0 * sway_phase + dot(in_position.xz, vec2(0.9, 0.6)) + in_phase;
    float flutter = 5.0 * sway_phase - 11.0 * in_position.y + 4.0 * in_phase;
    vec2 way = vec2(0.85, -0.4) * sin(surge - 3.0 * in_position.y) + vec2(0.2, 0.4) * sin(flutter);
    return vec3(way.x, -0.25 * dot(way, way), way.y);
}

// Weed lies down before an eye that swims into it, which would otherwise see nothing else.
vec3 parting() {
    const float FLAT_WITHIN = 0.3, UPRIGHT_BEYOND = 1.15,
                FLATTENING = 0.8; // the first two in metres
    vec3 away = in_position - eye;
    float height = max(in_position.y + water_depth(in_position.xz), 0.0), range = length(away.xz);
    float bent =
        height * in_translucency * ramp(UPRIGHT_BEYOND, FLAT_WITHIN, range) * float(1 - REFRACTED);
    return bent * vec3(away.x / (range + 0.2), -FLATTENING, away.z / (range + 0.2));
}

void main() {
    const vec3 GLOW = vec3(1.0, 0.9, 0.45); // of the light that has passed through a leaf
    const vec3 LEAF_TINT = vec3(0.5, 0.72, 1.25); // or it would seem to stand in the air
    position = in_position;
    bark = vec2(in_phase, 1.0 - in_translucency);
#ifndef SHADOW
    position += in_sway * current() + parting();
#endif
    vec3 normal =
        dot(in_normal, eye - position) < 0.0 && in_translucency > 0.0 ? -in_normal : in_normal;
    float facing = dot(normal, normalize(sun_direction + UP));
    // Like the stones, wood must be painted warm to stay brown.
    vec3 albedo =
        in_albedo * mix(deep_stone_tint(max(-position.y, 0.0)), LEAF_TINT, in_translucency);
    sunlit = albedo * sun_colour * min(0.3 + sun_direction.y, 1.0) *
             (max(facing, 0.0) * (1.0 - 0.35 * in_translucency) +
              GLOW * in_translucency * (0.4 - 0.5 * min(facing, 0.0)));
    // The depth map has the weed as it stands unswayed, so it would shade itself in stripes.
    sunlit *= 0.4 + 0.6 * shadow_at(position.xz).sun;
    shaded = albedo * (ambient(normal) * (1.0 + 0.4 * in_translucency) +
                       point_lights(position, normal, 1.0));
    gl_Position = project(position);
}
