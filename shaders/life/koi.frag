#include "solid_fragment.glsl"
#include "life.glsl"
#include "koi.glsl"

in vec2 uv;
in vec3 skin_colour, patch_colour;
in vec2 markings;
in vec3 tailward;
in float above_water;
flat in int part, variety;

const vec3 BLACK = vec3(0.008, 0.009, 0.014);
const vec3 FLANK_SHADE = vec3(0.56, 0.62, 0.72);
const vec3 WET_SHADE = vec3(0.72, 0.78, 0.8); // leaves room for the caustics to be brighter
const vec3 PEARL = vec3(0.05, 0.09, 0.12);  // of its slime, at a glancing angle
const vec2 SCALE_COUNTS = vec2(10.0, 58.0); // from its spine to its belly, and in its length

struct Paint {
    vec3 albedo, normal;
    float sheen, opacity;
};

vec3 with_markings(vec2 fields, float blur) {
    vec2 cover = clamp(0.5 + fields / blur, 0.0, 1.0);
    // A patch is thin and orange at its edge, and deep in its middle.
    vec3 patch_here = patch_colour + vec3(0.05, 0.05, 0.004) * saturate(1.0 - 3.0 * fields.x);
    return mix(mix(skin_colour, patch_here, cover.x), BLACK, cover.y);
}

Paint paint_skin(vec3 normal, float pixel) {
    float around = abs(uv.x), back = uv.y;
    // The gill cover ends in a curve, and the head has no scales.
    float cheek = (around - 0.52) / 0.3, behind_gill = back - 0.2 + 0.032 * min(cheek * cheek, 1.3);
    float scaly = ramp(0.0, 0.012, behind_gill),
          sharp = saturate(1.5 - 1.6 * pixel * SCALE_COUNTS.y);
    Scale scale = scale_at(uv * SCALE_COUNTS + vec2(0.5, 0.0), 0.15);
    float shown = scaly * sharp, rim = ramp(0.32, 0.05, scale.margin),
          pocket = ramp(0.55, 0.0, scale.covered);

    // Colour goes scale by scale, which scallops its edges.
    vec2 fields =
        markings + shown * (0.16 * (scale.chance.xy - 0.5) + 0.05 * (0.5 - scale.local.y));
    vec3 albedo = with_markings(fields, 0.03 + 14.0 * pixel);
    float netted = variety == ASAGI ? 1.0 : variety == OGON ? 0.6 : 0.0;
    albedo *= mix(vec3(1.0), vec3(0.76, 0.66, 0.64) - 0.35 * netted, shown * pocket) *
              (1.0 + 0.14 * shown * (scale.chance.z - 0.5));
    albedo += shown * rim * (0.035 + 0.2 * netted) * (0.25 + sqrt(max(albedo, 0.0)));

    float slit = ramp(0.007 + pixel, 0.0, abs(behind_gill - 0.002)) * ramp(0.16, 0.32, around);
    float nostril =
        ramp(1.0, 0.5, length((vec2(around, back) - vec2(0.2, 0.04)) / vec2(0.035, 0.006)));
    albedo *= mix(vec3(1.0), vec3(0.45, 0.28, 0.27), max(0.75 * slit, nostril));
    // The gill cover is a plate with fine ridges, and the blood shows through it.
    float cover = (1.0 - scaly) * ramp(0.2, 0.4, around) * ramp(-0.085, -0.06, behind_gill);
    float crease = ramp(0.012, 0.0, abs(behind_gill + 0.072)) * ramp(0.36, 0.5, around);
    float ridges = cover * sharp * wobble(26.0 * around + 90.0 * cheek * behind_gill);
    albedo *= mix(vec3(1.0), vec3(1.0, 0.84, 0.8), cover * ramp(-0.07, 0.0, behind_gill)) *
              (1.0 - 0.13 * crease);
    albedo *= mix(vec3(1.0), vec3(1.0, 0.72, 0.6), ramp(0.03, 0.005, back)); // its lips
    albedo = mix(albedo, vec3(0.05, 0.005, 0.005), ramp(0.002, -0.006, back));

    vec3 along = along_surface(tailward, normal);
    vec2 tilt = shown * (0.26 * (scale.chance.yz - 0.5) +
                         vec2(0.13 * scale.local.x, 0.24 * rim - 0.2 * pocket));
    normal += (tilt.x + 0.022 * ridges) * cross(along, normal) +
              (tilt.y + 0.5 * slit + 0.2 * crease) * along;
    return Paint(albedo, normalize(normal), variety == OGON ? 1.0 : 0.6, 1.0);
}

Paint paint_eye(vec3 normal) {
    float radius = length(uv);
    vec3 iris = mix(vec3(0.5, 0.33, 0.08), vec3(0.05, 0.06, 0.08), ramp(0.62, 0.8, radius));
    vec3 albedo = mix(mix(BLACK, iris, ramp(0.56, 0.63, radius)),
                      0.6 * with_markings(markings, 0.1), ramp(0.9, 0.99, radius));
    return Paint(albedo + 0.9 * ramp(0.17, 0.1, distance(uv, vec2(0.0, 0.3))), normal, 0.6, 1.0);
}

// A clear membrane on milky rays, which end in a frill.
Paint paint_fin(vec3 normal, float pixel) {
    float ray = wobble(2.0 * uv.x + 0.25) * saturate(1.5 - 5.0 * pixel);
    vec3 albedo = with_markings(markings + 0.07 * ray, 0.25);
    // From afar it is milkier, or it would be lost.
    float membrane = 0.23 + 0.07 * ray + min(0.4 * pixel, 0.3);
    float opacity = mix(0.9, membrane, ramp(-0.15, 0.65, uv.y)) + 0.16 * ramp(0.7, 0.92, uv.y);
    return Paint(albedo, normal, 0.2, opacity * ramp(1.0, 0.93, uv.y - 0.012 * ray));
}

Paint paint_koi(vec3 normal) {
    vec2 pixel = fwidth(uv);
    if (is_fin(part)) return paint_fin(gl_FrontFacing ? normal : -normal, pixel.x);
    if (part == EYE) return paint_eye(normal);
    if (QUALITY == LOW || part == BARBEL)
        return Paint(with_markings(markings, 0.12), normal, 0.0, 1.0);
    return paint_skin(normal, max(pixel.y, 0.12 * pixel.x));
}

// Scales are mirrors of guanine, which shine in the skin's colour even under water.
vec3 sheen_of(Paint paint, vec3 to_eye, vec3 to_light) {
    float aligned = saturate(dot(paint.normal, normalize(to_eye + to_light)));
    aligned *= aligned, aligned *= aligned, aligned *= aligned, aligned *= aligned;
    return paint.sheen * (0.3 * aligned * paint.albedo +
                          0.34 * aligned * aligned * aligned * (0.25 + paint.albedo));
}

void main() {
    vec3 normal = normalize(surface_normal);
    Paint paint = paint_koi(normal);
#ifdef OVER_PICTURE
    const float SHADOW_DARKNESS = 0.5;
    float lit = 0.5 + 0.5 * dot(paint.normal, PICTURE_LIGHT);
    vec3 light =
        paint.albedo * mix(vec3(0.12, 0.17, 0.25), vec3(1.3), is_fin(part) ? 0.95 : lit * lit) +
        sheen_of(paint, UP, PICTURE_LIGHT);
    // The deeper it is, the more the picture shows through it.
    float opacity = sqrt(paint.opacity) * (1.0 - 0.45 * ramp(-0.2, -0.7, position.y));
    result = is_shadow
                 ? vec4(0.0, 0.0, 0.0,
                        part == SKIN ? SHADOW_DARKNESS * ramp(0.0, 0.9, normal.y * normal.y) : 0.0)
                 : vec4(sqrt(min(light, 1.0)), 1.0) * opacity;
#else
#ifdef AIR
    if (above_water < 0.0) discard;
#endif
    // Light comes down to it, so its flanks fall away into the water's colour.
    vec3 shade =
        is_fin(part) ? vec3(1.0) : mix(FLANK_SHADE, vec3(1.0), ramp(-0.55, 0.9, paint.normal.y));
#ifdef SUBMERGED
    // Its face stays bright.
    shade *= mix(WET_SHADE, vec3(1.0), part == SKIN ? ramp(0.16, 0.04, uv.y) : 0.0);
#endif
    vec3 light = lit_soft(paint.albedo * shade, paint.normal, 0.9, is_fin(part) ? 1.0 : 0.25);
#if QUALITY != LOW
    vec3 to_eye = normalize(eye - position);
    float edge = 1.0 - abs(dot(paint.normal, to_eye));
    light += (0.5 * sun_colour * (1.0 - overcast) + sky_light) *
             (sheen_of(paint, to_eye, normalize(sun_direction + UP)) +
              PEARL * paint.sheen * edge * edge * edge);
#ifdef SUBMERGED
    light += paint.albedo * BED_GLOW * light_on_surface() * saturate(0.3 - normal.y);
    // Its sheen and most of the light on its back come through the ripples too.
    light *= mix(1.0, min(caustics_at(position), 2.6), 0.6 * ramp(-0.4, 0.5, normal.y));
#endif
#endif
    result = output_surface(light, position, paint.opacity);
#endif
}
