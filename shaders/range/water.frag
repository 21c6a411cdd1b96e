// The pond: its bed seen through the ripples, mixed with the world mirrored in them.
#include "scene.glsl"
#include "output.glsl"
#include "light.glsl"
#include "ripples.glsl"
#include "shore.glsl"

uniform sampler2D mirror_texture;

in vec3 position;
in float depth;
in vec3 bed_fill;
in float sunniness;

const float AIR_TO_WATER = 1.0 / 1.333;
const vec3 ABSORPTION = vec3(0.95, 0.27, 0.25); // per metre
const vec3 MURK = vec3(0.004, 0.05, 0.056);     // what the water itself scatters back

vec2 pond_uv(vec2 place) {
    return place / POND_SIZE + 0.5;
}

// The mirror holds what calm water reflects. A tilted ray is taken to meet something a few
// metres off, and reads the mirror where that point's image is.
vec3 reflection(vec3 ray) {
    vec4 image = view_projection * vec4(position + 3.5 * vec3(ray.x, -abs(ray.y), ray.z), 1.0);
    return recall(textureLod(mirror_texture, 0.5 + 0.5 * image.xy / max(image.w, 0.1), 0.0).rgb);
}

void main() {
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;

    // Rings narrower than a pixel cannot be drawn: they fade, and widen the sun's glint instead.
    float cells_per_metre = ripple_cells / POND_SIZE;
    float pixel_cells = range * pixel_angle * cells_per_metre;
    vec2 smear = to_eye.xz * pixel_cells / max(to_eye.y, 0.02);
    float sharpness = 1.0 / (1.0 + (QUALITY == LOW ? 0.16 : 0.012) * dot(smear, smear));
    vec2 slope = smooth_ripple_at(pond_uv(position.xz), vec2(ripple_cells), smear).slope * sharpness;
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y));

    float under = max(depth, 0.0);
    vec3 down = refract(-to_eye, normal, AIR_TO_WATER);
    float path = under / max(-down.y, 0.3);
    vec2 bed = position.xz + down.xz * path;
    vec2 sun_entry = bed + sun_direction.xz * under;
    Shade shade = shade_at(bed);
    Shore shore = shore_at(bed, -depth, shade, 0.5);

    float focus = ripple_at(pond_uv(sun_entry)).curvature * sharpness * water_light;
    float sun = sunniness * shade.sun * caustic(focus, 2.2 * under * cells_per_metre);
    vec3 light = soaked(shore.albedo, 1.0) * (sun_colour * sun + bed_fill * shade.sky);
    vec3 absorbed = ABSORPTION * (path + under);
    vec3 passed = 1.0 / (1.0 + absorbed * (1.0 + 0.6 * absorbed));
    light = mix(MURK * (sun_colour * sunniness + bed_fill), light * (1.0 + 0.8 * under), passed);

    // Pebbles in the shallows stand out of the water, which gives it its edge.
    float covered = ramp(-0.002, 0.02, depth - shore.proud * ramp(0.06, 0.02, depth));
    float facing = dot(normal, to_eye);
    float mirrored = fresnel(facing - 0.06) * covered;
    light = mix(light, reflection(2.0 * facing * normal - to_eye), mirrored);

    float glint = highlight(normal, to_eye, 0.0004 + 0.004 * (1.0 - sharpness));
    light += sun_colour * min(glint * 0.012, 12.0) * covered * shade.sun * water_light * (1.0 - overcast);
    result = vec4(store(mix(light, horizon, range * haze_density)), 1.0);
}
