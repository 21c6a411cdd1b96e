// A duck, by linear blend skinning.
#include "life_vertex.glsl"
#include "duck.glsl"

const int BONE_COUNT = 11;

uniform vec4 bones[3 * BONE_COUNT]; // the rows of each one's matrix
uniform float wings;

out vec3 own_position;
out vec2 plumage; // counts columns and rows of feathers
out vec3 tailward;
out float above_water;

// The feathers of the neck and the body are one pattern, which spreads out from the throat.
vec2 plumage_grid() {
    const vec3 THROAT = vec3(0.0, 0.33, 0.36), UPWARD = vec3(0.0, 0.83, -0.55);
    vec3 from = in_position - THROAT;
    return vec2(3.6 * atan(abs(from.x) + 1e-4, dot(from, UPWARD)), 27.0 * sqrt(length(from)));
}

void main() {
    int bone = int(in_joint), first = 3 * bone, second = 3 * min(bone + 1, BONE_COUNT - 1);
    float share = in_joint - float(bone);
    mat3x4 rows = mat3x4(mix(bones[first], bones[second], share),
                         mix(bones[first + 1], bones[second + 1], share),
                         mix(bones[first + 2], bones[second + 2], share));
    position = vec4(mix(in_position, in_morph_position, wings), 1.0) * rows;
    surface_normal = normalize(vec4(mix(in_normal, in_morph_normal, wings), 0.0) * rows);
    tailward = normalize(vec4(0.0, -0.4, -1.0, 0.0) * rows);
    own_position = in_position;
    plumage = plumage_grid();
    uv = in_uv;
    part = int(in_part);
    above_water = position.y - water_height(position.xz);
    light_vertex(0.3, 0.4, is_feather(part));
    gl_Position = project_afloat(position);
}
