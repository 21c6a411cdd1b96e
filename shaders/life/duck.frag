// The plumage of mallards.
#include "solid_fragment.glsl"
#include "life.glsl"
#include "duck.glsl"

uniform float eyelids, wings, seed;

in vec2 uv;
in vec3 own_position;
in vec2 plumage;
in vec3 tailward;
in float above_water;
flat in int part;

const vec3 BLACK = vec3(0.006, 0.008, 0.009), WHITE = vec3(0.8, 0.78, 0.72);
const vec3 GREEN = vec3(0.001, 0.115, 0.035), VIOLET = vec3(0.004, 0.018, 0.05),
           BLUE = vec3(0.012, 0.04, 0.26);
const vec3 EMERALD = vec3(0.012, 0.09, 0.012);
const vec3 CHESTNUT = vec3(0.07, 0.022, 0.014), GREY = vec3(0.38, 0.385, 0.385),
           TAUPE = vec3(0.15, 0.115, 0.09);
const vec3 BUFF = vec3(0.43, 0.29, 0.16), UMBER = vec3(0.028, 0.016, 0.011);
const vec3 DOWN = vec3(0.86, 0.64, 0.15), DARK_DOWN = vec3(0.2, 0.125, 0.035);
const vec3 CREAM = vec3(0.6, 0.56, 0.42);
const vec3 YELLOW = vec3(0.6, 0.42, 0.03), ORANGE = vec3(0.85, 0.19, 0.012);

const vec3 FLANK_SHADE = vec3(0.6, 0.72, 0.76);

const vec2 HEAD_FEATHERS = vec2(20.0, 50.0);

// A hen's feather is dark, with a pale border and a pale chevron.
vec3 hen_feather(float margin, float sharp) {
    float pale = max(ramp(0.55, 0.1, margin), 0.35 * ramp(0.2, 0.0, abs(margin - 0.9)));
    // On her breast they melt into a warm, freckled buff.
    float breast = ramp(0.05, 0.25, own_position.z);
    float contrast = sharp * (0.9 - 0.42 * breast);
    return mix(UMBER, BUFF, mix(0.36 + 0.2 * breast, 0.04 + 0.9 * pale, contrast));
}

vec3 drake_body(vec3 own, Scale feather, float sharp) {
    float ragged = sharp * (0.03 * feather.chance.x - 0.03 * feather.local.y), z = own.z + ragged;
    // The grey is really fine wavy lines.
    float lines = wobble(9.0 * feather.local.y + 0.5 * wobble(1.5 * feather.local.x));
    vec3 colour =
        mix(GREY * (1.0 + 0.07 * lines * sharp * sharp), TAUPE, ramp(0.26, 0.14, abs(uv.x)));
    colour = mix(colour, CHESTNUT * (1.0 + 0.45 * sharp * ramp(0.6, 0.0, feather.margin)),
                 ramp(0.15, 0.18, z - 0.18 * own.y + 0.02));
    colour = mix(colour, WHITE, ramp(-0.235, -0.26, z) * ramp(0.2, 0.3, abs(uv.x)));
    return mix(colour, BLACK, ramp(-0.285, -0.3, z - 0.12 * own.y));
}

vec3 duckling_body(vec3 own) {
    // Its dark back has two pale spots on each side.
    vec2 side = vec2(abs(uv.x), own.z);
    float spot = min(length((side - vec2(0.17, 0.0)) / vec2(0.035, 0.07)),
                     length((side - vec2(0.22, -0.25)) / vec2(0.07, 0.055)));
    // The dark runs down over its thighs, and its belly is cream.
    float flank = side.x - 0.3 * ramp(-0.05, -0.3, own.z);
    return mix(mix(DOWN, CREAM, ramp(0.5, 0.75, side.x)), DARK_DOWN,
               ramp(0.56, 0.36, flank) * ramp(0.24, 0.1, own.z) * ramp(0.6, 1.2, spot));
}

// Hens and ducklings have a dark crown, and a dark line through the eye.
float head_stripes(vec3 own, float eye_height, float size) {
    float above = (own.y - eye_height + 0.14 * (own.z - 0.325)) / size;
    float nape = ramp(0.72, 0.92, abs(uv.x));
    // The line fades out in front of the eye, or it would be a mask.
    float line = ramp(0.009, 0.002, abs(above)) * ramp(0.08, 0.0, (own.z - 0.3) / size + 0.03);
    return max(max(ramp(0.02, 0.05, above), nape), 0.9 * line);
}

float collar_height(vec3 own) {
    return own.y + 0.13 * (own.z - 0.24) - 0.24;
}

vec3 head_colour(vec3 own, Scale feather, float sharp, float facing) {
    if (kind == DUCKLING)
        return mix(DOWN, DARK_DOWN, head_stripes(own, 0.48, 2.0) * ramp(0.2, 0.3, own.y));
    if (kind == HEN) {
        float streak = mix(0.25, ramp(0.6, 0.2, abs(feather.local.x)) * feather.chance.x, sharp);
        vec3 face = mix(1.12 * BUFF + 0.03, UMBER,
                        max(0.75 * streak, 0.88 * head_stripes(own, 0.397, 1.0)));
        return mix(hen_feather(feather.margin, sharp), face, ramp(-0.06, 0.0, collar_height(own)));
    }
    // The green is structural, and turns dark and blue at a glancing angle.
    facing += 0.1 * sharp * (feather.chance.x - 0.5);
    vec3 green = mix(VIOLET, GREEN, ramp(0.2, 1.0, facing)) + EMERALD * ramp(0.8, 1.05, facing);
    float collar = collar_height(own) + 0.004 * feather.local.y;
    vec3 breast = CHESTNUT * (1.0 + 0.45 * sharp * ramp(0.6, 0.0, feather.margin));
    return mix(mix(breast, WHITE, ramp(-0.012, -0.007, collar)), green, ramp(0.004, 0.009, collar));
}

vec3 bill_colour() {
    float around = abs(uv.x);
    vec3 colour = kind == DRAKE ? YELLOW
                                : mix(vec3(0.62, 0.24, 0.04), vec3(0.06, 0.04, 0.025),
                                      ramp(0.42, 0.2, around) * ramp(0.12, 0.35, uv.y));
    float nail = ramp(0.2, 0.15, uv.y + 0.3 * around), gape = ramp(0.035, 0.01, abs(around - 0.6));
    float nostril =
        ramp(1.0, 0.6, length((vec2(around, uv.y) - vec2(0.17, 0.68)) / vec2(0.045, 0.06)));
    return colour * (1.0 - 0.9 * max(max(nail, nostril), 0.8 * gape));
}

vec3 feather_colour(float sharp, float facing) {
    float margin = min(1.0 - abs(uv.x), 3.5 * (1.0 - uv.y)), edge = ramp(0.3, 0.08, margin) * sharp;
    if (part == SECONDARY) {
        // The speculum is barred with black and white.
        vec3 colour = mix(BLUE * vec3(3.0, 0.6, 0.7), BLUE, facing);
        float bar = abs(uv.y - 0.56);
        return mix(mix(colour, BLACK, ramp(0.22, 0.25, bar)), WHITE,
                   ramp(0.31, 0.34, bar) * ramp(0.05, 0.12, uv.y));
    }
    if (part == PRIMARY) return mix(0.5 * TAUPE, kind == HEN ? BUFF : 1.7 * TAUPE, 0.7 * edge);
    if (kind == HEN)
        return part == TAIL_FEATHER ? mix(BUFF, WHITE, 0.6 * edge) * (0.5 + 0.5 * abs(uv.x))
                                    : hen_feather(0.95 * margin, max(sharp, 0.5));
    if (part == TAIL_FEATHER)
        return mix(WHITE, TAUPE, 0.5 * ramp(0.7, 0.0, abs(uv.x)) * ramp(0.9, 0.3, uv.y));
    if (part == TERTIAL)
        return mix(mix(TAUPE, 0.8 * GREY, ramp(0.1, -0.2, own_position.z)), 1.2 * CHESTNUT + 0.02,
                   0.85 * ramp(0.1, 0.9, uv.x));
    return mix(TAUPE, GREY, 0.12 + 0.22 * edge);
}

void main() {
    // Above the collar, the head has finer feathers of its own.
    bool is_head = part == HEAD && collar_height(own_position) > 0.0;
    vec2 pixel = fwidth(uv), grid_pixel = fwidth(plumage);
    if (is_head) grid_pixel = pixel * HEAD_FEATHERS;
#ifndef SUBMERGED
    if (above_water < 0.0) discard;
#endif
    vec3 normal = normalize(surface_normal), own = own_position, albedo;
    if (is_feather(part) && !gl_FrontFacing) normal = -normal;
    float facing = dot(normal, normalize(eye - position)), gloss = 0.3;
    vec3 along = along_surface(tailward, normal);

    if (is_feather(part)) {
        float sharp = saturate(1.4 - 1.6 * pixel.x);
        // Barbs slant out from the shaft, and each root is in the shade of the feather above.
        float barbs = wobble(17.0 * uv.y - 3.0 * abs(uv.x)) * saturate(1.0 - 40.0 * pixel.y);
        float shaft = ramp(0.07, 0.02, abs(uv.x)) * sharp * sharp;
        albedo = feather_colour(sharp, facing) * (1.0 + 0.07 * barbs - 0.25 * shaft) *
                 (0.5 + 0.55 * ramp(0.15, 0.85, uv.y));
        // The lining of a wing is white.
        if (!gl_FrontFacing) albedo = mix(albedo, WHITE, wings * (part == COVERT ? 0.6 : 0.3));
        gloss = part == SECONDARY ? 0.6 : 0.4;
    } else if (part == BODY || part == HEAD) {
        vec2 grid = is_head ? uv * HEAD_FEATHERS : plumage;
        float sharp = QUALITY == LOW && kind != HEN
                          ? 0.0
                          : saturate(1.7 - 1.5 * max(grid_pixel.x, grid_pixel.y));
        Scale feather = scale_at(grid + 0.14 * wobble(vec3(0.23 * grid.yx, 0.0)).xy, 0.6);
#if QUALITY != LOW
        // No two have the same border, and it frays into barbs.
        feather.margin *= 0.65 + 0.8 * feather.chance.z +
                          0.25 * sharp * sharp * wobble(3.5 * feather.local.x + feather.chance.x);
#endif
        if (part == HEAD)
            albedo = head_colour(own, feather, sharp, facing);
        else
            albedo = kind == DRAKE ? drake_body(own, feather, sharp)
                     : kind == HEN ? hen_feather(feather.margin, sharp)
                                   : duckling_body(own);
        // The folded wing shades its pocket, and the flank turns under to the water.
        if (kind != DUCKLING && part == BODY)
            albedo *= (0.55 + 0.45 * max(ramp(0.3, 0.44, abs(uv.x)), ramp(0.13, 0.22, own.z))) *
                      mix(vec3(1.0), FLANK_SHADE, ramp(0.08, 0.0, abs(own.y)));
        if (kind == HEN && part == BODY)
            albedo = mix(albedo, 1.3 * BUFF + 0.08, 0.6 * ramp(0.55, 0.85, abs(uv.x)));
        float bumpiness = sharp * (kind == DUCKLING ? 0.25 : is_head ? 0.5 : 0.9);
        albedo *= 1.0 + bumpiness * (0.16 * feather.chance.y - 0.04 -
                                     0.16 * ramp(0.6, 0.0, feather.covered));
        normal = normalize(normal + 0.1 * bumpiness *
                                        (feather.local.x * cross(along, normal) +
                                         (feather.local.y - 0.5) * along));
        gloss = is_head && kind == DRAKE ? 0.62 : 0.22;
        // Down catches the light at its edge, and is deep gold under the chin and near the water.
        vec3 depth = mix(vec3(1.0), vec3(0.8, 0.62, 0.36),
                         max(ramp(0.1, 0.0, abs(own.y - 0.27)) * ramp(0.05, 0.2, own.z),
                             ramp(0.1, 0.0, abs(own.y - 0.04))));
        depth *= mix(vec3(0.98, 0.92, 0.7), vec3(1.04, 1.12, 1.7), fract(5.0 * seed));
        if (kind == DUCKLING) albedo = albedo * depth + 0.3 * DOWN * ramp(0.6, 0.0, facing);
#if QUALITY != LOW
        // Down lies in tufts, and feathers in fine streaks.
        float tufts =
            blotches(own * (kind == DUCKLING ? vec3(19.0, 15.0, 7.0) : vec3(60.0, 45.0, 14.0)));
        albedo *= 1.0 + (kind == DRAKE ? 0.08 : 0.24) * tufts * saturate(1.5 - 25.0 * pixel.y);
#endif
    } else if (part == STUB) {
        albedo = mix(DARK_DOWN, DOWN, 0.1 + 0.7 * ramp(0.15, 0.1, own.y + 0.3 * own.z));
    } else if (part == EYE) {
        bool is_shut = abs(uv.y + 0.3 - 0.35 * uv.x * uv.x) > 1.9 - 1.76 * eyelids;
        vec3 lid = kind == DRAKE ? 0.6 * GREEN : kind == HEN ? 0.8 * BUFF : 0.8 * DOWN;
        albedo = is_shut ? lid
                         : mix(BLACK, UMBER, ramp(0.5, 0.6, length(uv))) +
                               (1.0 - eyelids) * ramp(0.24, 0.14, distance(uv, vec2(0.0, 0.4)));
        gloss = is_shut ? 0.2 : 0.95;
    } else {
        albedo = part == BILL       ? bill_colour()
                 : part == CURL     ? BLACK
                 : kind == DUCKLING ? 0.4 * ORANGE + 0.03
                                    : ORANGE;
        gloss = 0.62;
    }
    albedo *= 1.0 - 0.4 * ramp(0.022, 0.0, abs(above_water)); // wet at its waterline
    vec3 light = lit_soft(albedo, normal, gloss, part == FOOT ? 0.9 : 0.32);
#if !defined(SUBMERGED) && QUALITY != LOW
    // Barbs scatter light at a glancing angle, as velvet does.
    float rim = 1.0 - saturate(abs(facing));
    if (part == BODY || part == HEAD || part == STUB || is_feather(part))
        light += (0.8 * sky_light + 0.16 * sun_colour) * sqrt(max(albedo, 0.0)) * (rim * rim * rim);
#endif
#ifdef SUBMERGED
    light += albedo * BED_GLOW * light_on_surface() * saturate(-normal.y);
#endif
    result = output_surface(light, position, 1.0);
}
