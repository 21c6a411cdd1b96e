// A koi: bends it along its spine, and lays out its markings.
#include "life_vertex.glsl"
#include "koi.glsl"

in vec3 in_centre, in_forward;
in vec4 in_swim;
in vec2 in_open;
in vec3 in_looks;

out vec3 skin_colour, patch_colour;
out vec2 markings; // its coloured patches and its black ones, where these are above 0
out vec3 tailward;
out float above_water;
flat out int variety;

// --- Markings

const vec3 WHITE = vec3(0.7, 0.62, 0.52), RED = vec3(0.8, 0.032, 0.003),
           ORANGE = vec3(0.95, 0.12, 0.004);
const vec3 GOLD = vec3(1.1, 0.37, 0.016), COPPER = vec3(0.95, 0.13, 0.004),
           INDIGO = vec3(0.13, 0.2, 0.3);

void paint(float seed) {
    vec3 own = in_position, shift = seed * vec3(31.0, 17.0, 47.0);
    float back = KOI_PIVOT - own.z, chance = fract(13.0 * seed);
    float high = 1.0 - 2.0 * abs(in_uv.x); // 1 on its spine, and -1 on its belly
    float broad = blotches(own * vec3(4.6, 3.4, 3.8) + shift), small = blotches(own * 10.0 - shift);

    // Breeders want red in steps along the back, and a white nose, belly and tail.
    float red = 0.7 * wobble((3.2 + 1.4 * chance) * (back - 0.11) + 0.25) + 0.75 * broad +
                0.2 * small + 0.3 - 2.2 * ramp(0.2, -0.6, high) - 2.0 * ramp(0.07, 0.02, back) -
                2.0 * ramp(0.7, 0.8, back);
    markings = vec2(is_fin(part) ? -1.0 : red, -1.0);
    skin_colour = WHITE;
    patch_colour = mix(RED, ORANGE, chance * chance);
    if (variety == OGON) {
        skin_colour = mix(mix(GOLD, COPPER, ramp(0.25, 0.75, chance)), WHITE,
                          is_fin(part) ? 0.3 * in_uv.y : 0.6 * ramp(0.0, -0.8, high));
        markings.x = -1.0;
    } else if (variety == SANKE) {
        markings.y = is_fin(part) ? -1.0
                                  : small - 0.5 - 0.15 * broad - ramp(0.25, 0.17, back) -
                                        ramp(0.3, -0.1, high);
    } else if (variety == SHOWA) {
        float bands = blotches(own * vec3(3.5, 2.5, 4.6) - shift) + 0.3 * small;
        markings.y = is_fin(part) ? 0.35 - in_uv.y + 0.1 * small : bands - 0.05;
    } else if (variety == TANCHO) {
        float crown = 1.0 - length(vec2(own.x, back - 0.122)) / 0.052 + 0.04 * small;
        markings.x = is_fin(part) || high < 0.0 ? -1.0 : crown;
        patch_colour = RED;
    } else if (variety == ASAGI) {
        skin_colour =
            mix(WHITE * vec3(0.8, 0.88, 1.0), INDIGO, is_fin(part) ? 0.0 : ramp(0.12, 0.24, back));
        markings.x = is_fin(part)
                         ? 0.5 - in_uv.y
                         : 3.0 * (0.16 - high) + 0.4 * broad - 2.0 * ramp(0.06, 0.02, back);
        patch_colour = ORANGE;
    }
}

// --- Swimming

const float WAVELENGTH = 0.95; // of the wave that runs down its body, in lengths

// How far the wave carries the spine to the left. Its head hardly moves, and its tail the most.
float body_wave(float back) {
    float envelope = min(0.014 + back * (0.16 * back - 0.05), 0.105);
    return (0.22 + 0.78 * in_swim.w) * envelope * sin(2.0 * PI * (in_swim.z - back / WAVELENGTH));
}

// A fin is soft, so its edge lags and ripples.
void flutter(inout vec3 own, inout vec3 normal, float seed) {
    float loose = in_uv.y * in_uv.y, beat = in_swim.z;
    float ripple = wobble(2.0 * beat - 0.09 * in_uv.x - 0.5 * in_uv.y + seed);
    if (part == PAIRED_FIN) {
        // These two row in turn.
        float stroke = wobble(beat + 0.22 * sign(own.x) - 0.3 * in_uv.y + 3.0 * own.z);
        own.yz += in_open.y * stroke * vec2(0.026 * loose, 0.02 * in_uv.y);
        own.y += 0.014 * loose * ripple;
        own.yz -= loose * in_uv.y * vec2(0.012, 0.035); // the tip curls and trails
        normal.z += 0.4 * loose * ripple;
        return;
    }
    // The lobes of the tail twist, which also shows them from above.
    float twist = part == TAIL ? own.y * in_uv.y * (0.62 + 0.3 * wobble(beat - 0.2))
                               : 0.035 * loose * wobble(beat - 1.4 * (KOI_PIVOT - own.z));
    own.x += twist + 0.02 * loose * ripple;
    own.z -= 0.025 * loose * in_uv.y;
    normal.y += 0.5 * loose * ripple;
}

void main() {
    part = int(in_part);
    variety = int(in_looks.y);
    uv = in_uv;
    float seed = in_looks.z, morph = is_fin(part) ? in_open.y : in_open.x;
    vec3 own = mix(in_position, in_morph_position, morph),
         normal = mix(in_normal, in_morph_normal, morph);
    if (is_fin(part)) flutter(own, normal, seed);
    own.x *= 0.94 + 0.16 * fract(7.0 * seed);

    // The spine is an arc, with the wave on top of it.
    float back = KOI_PIVOT - own.z;
    float arc = own.z * mix(0.55 * in_swim.x, in_swim.y, saturate(back));
    float sway = body_wave(back), turn = arc + (body_wave(back - 0.02) - sway) / 0.02 * 0.8;
    vec2 spine = own.z * (1.0 - arc * arc / 24.0) * vec2(sin(0.5 * arc), cos(0.5 * arc));
    vec3 ahead = vec3(sin(turn), 0.0, cos(turn));
    mat3 section = mat3(vec3(ahead.z, 0.0, -ahead.x), UP, ahead);
    mat3 axes = axes_along(in_forward, 0.11 * in_swim.x);
    position = in_centre + in_looks.x * axes *
                               (vec3(spine.x + sway, 0.0, spine.y) + section * vec3(own.xy, 0.0));
    surface_normal = axes * (section * normal);
    tailward = -(axes * ahead);
    paint(seed);

#ifdef OVER_PICTURE
    if (is_shadow) {
        // It swells, so that its edge has room to fade.
        position += 0.045 * surface_normal;
        position.xz -= PICTURE_LIGHT.xz * (0.2 + 0.25 * position.y);
    }
    gl_Position = view_projection * vec4(position, 1.0);
#else
    above_water = position.y - water_height(position.xz);
    light_vertex(0.8, is_fin(part) ? 1.0 : 0.4, is_fin(part));
    gl_Position = project_afloat(position);
#endif
}
