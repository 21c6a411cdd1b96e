#include "solid_fragment.glsl"
#include "life.glsl"
#include "lily.glsl"

in vec2 uv;
in vec3 colour;
in vec4 leaf;
in vec3 outward;
flat in int part;

const vec3 VEIN = vec3(0.16, 0.27, 0.07), MAROON = vec3(0.11, 0.035, 0.018),
           WITHERED = vec3(0.42, 0.3, 0.03);

// Veins fan out from the stem, and fork on their way to the rim. Gives how much of one is here, and
// how the blade swells between them.
vec2 veins_at(vec2 place, float out_share, float pixel) {
    const float VEIN_COUNT = 15.0;
    float turn = atan(place.x, place.y) / (2.0 * PI);
    float across =
        fract(VEIN_COUNT * turn + 0.05 * wobble(2.0 * out_share + 3.0 * turn) + 0.5) - 0.5;
    float fork = 0.25 * ramp(0.45, 0.85, out_share), twig = 0.12 * ramp(0.72, 1.0, out_share);
    float away = abs(abs(abs(across) - fork) - twig) * out_share * (2.0 * PI / VEIN_COUNT);
    float width = 0.013 - 0.009 * out_share;
    return vec2(ramp(width + pixel, 0.0, away) * width / (width + 0.6 * pixel),
                wobble(across) * (1.0 - 3.0 * fork));
}

// Water stands on the wax in beads. Gives the way out from the middle of one, and how much is here.
vec3 bead_at(vec2 metres, float pixel) {
    const float SPACING = 0.05;
    vec2 grid = metres / SPACING;
    vec3 chance = cell_hash(floor(grid));
    float radius = 0.3 * (chance.z - 0.72 + 0.45 * wetness) / (0.28 + 0.45 * wetness);
    vec2 from = fract(grid) - 0.3 - 0.4 * chance.xy;
    return vec3(from / max(radius, 0.01),
                saturate((radius - length(from)) * SPACING / pixel) * step(0.08, radius));
}

struct Paint {
    vec3 albedo, normal;
    float gloss;
};

vec2 pad_veins(float pixel) {
    if (QUALITY != LOW) return veins_at(leaf.xy, uv.y, pixel / leaf.w);
    return vec2(ramp(0.85, 1.0, wobble(7.0 * uv.x)) * saturate(1.0 - 60.0 * pixel - 0.8 * uv.y),
                0.0);
}

// From below a pad is wine red, and glows green where the day comes through it.
vec3 light_under_pad(float pixel) {
    vec3 day = 0.5 * sun_colour * max(sun_direction.y, 0.0) + sky_light;
    float against_sun = max(dot(normalize(position - eye), normalize(sun_direction + UP)), 0.0);
    float mottle = blotches(vec3(11.0 * leaf.xy, 40.0 * leaf.z));
    vec3 glow = (colour * vec3(1.9, 1.4, 0.3) + 0.02) *
                (0.55 + 1.1 * against_sun * against_sun + 0.12 * mottle);
    return day * mix(glow, 0.9 * MAROON,
                     max(0.9 * pad_veins(pixel).x, 0.75 * ramp(0.65, 1.0, uv.y + 0.1 * mottle)));
}

void add_beads(inout Paint paint, float pixel) {
    vec3 bead = bead_at(leaf.xy + 7.0 * leaf.z, pixel);
    bead.z *= ramp(0.85, 0.75, uv.y);
    // From the pad's own axes to the world's.
    vec2 way = normalize(outward.xz + 1e-5), own_way = normalize(leaf.xy + 1e-5);
    vec2 bulge = way * dot(bead.xy, own_way) +
                 vec2(way.y, -way.x) * dot(bead.xy, vec2(own_way.y, -own_way.x));
    paint.normal = normalize(
        mix(paint.normal, vec3(bulge.x, 1.15 - 0.8 * dot(bulge, bulge), bulge.y), bead.z));
    // A bead is a lens: dark at its edge, and bright on the side away from the sun.
    paint.albedo *=
        mix(1.0, max(1.25 - 0.75 * dot(bulge, bulge) - 1.1 * dot(bulge, sun_direction.xz), 0.2),
            bead.z);
    paint.gloss = mix(paint.gloss, 0.93, bead.z);
}

Paint paint_pad(vec3 normal, float pixel) {
    float out_share = uv.y, seed = leaf.z;
    vec2 veins = pad_veins(pixel);
    Paint paint = Paint(mix(colour * (1.15 - 0.3 * out_share), VEIN,
                            0.42 * veins.x + 0.5 * ramp(0.1, 0.0, out_share)),
                        normal, 0.72);
#if QUALITY != LOW
    float mottle = blotches(vec3(9.0 * leaf.xy, 40.0 * seed));
    float speckle = QUALITY == HIGH ? blotches(vec3(55.0 * leaf.xy, 9.0 * seed)) : 0.0;
    float age = out_share + 0.45 * mottle + 0.08 * speckle + 0.6 * fract(41.0 * seed);
    paint.albedo = mix(paint.albedo * (1.0 + 0.12 * mottle + 0.05 * speckle), WITHERED,
                       0.8 * ramp(1.5, 1.95, age));
    paint.normal += 0.17 * veins.y * cross(UP, outward) + 0.025 * vec3(mottle, 0.0, speckle);
    paint.normal.xz += 0.09 * wobble(vec3(2.6 * leaf.yx + leaf.xy, 0.0) + 13.0 * seed).xy;
    add_beads(paint, pixel);
#endif
    paint.albedo = gl_FrontFacing ? mix(paint.albedo, MAROON, 0.6 * ramp(0.96, 0.995, out_share))
                                  : MAROON + 0.3 * colour;
    return paint;
}

void main() {
    vec3 normal = normalize(gl_FrontFacing ? surface_normal : -surface_normal);
    float pixel = dot(fwidth(leaf.xy), vec2(0.5));
#ifdef SUBMERGED
    vec3 light = part == LEAF ? light_under_pad(pixel) : lit_soft(colour, normal, 0.2, 0.9);
#else
    Paint paint = Paint(colour * (1.0 + 0.025 * wobble(3.5 * uv.x)), normal, 0.2);
    if (part == LEAF) paint = paint_pad(normal, pixel);
    vec3 light = lit_soft(paint.albedo, paint.normal, paint.gloss, part == LEAF ? 0.25 : 0.9);
    // A pad's wax has a bloom, which shows the sky at a glancing angle.
    float glancing = 1.0 - saturate(dot(paint.normal, normalize(eye - position)));
    if (part == LEAF) light += 0.09 * glancing * glancing * sky_light;
#if QUALITY != LOW
    // It also mirrors the bright sky ahead, in a broad highlight that slides over each swelling.
    vec3 reflected = reflect(normalize(position - eye), paint.normal);
    vec3 bright_sky = normalize(0.62 * UP + 0.25 * view_right + cross(UP, view_right));
    float wax = ramp(0.88, 1.0, dot(reflected, bright_sky));
    if (part == LEAF) light += 0.11 * wax * wax * wax * (sky_light + 0.35 * sun_colour);
#endif
    // Light is passed on from petal to petal, so a flower's shade is bright and full of colour.
    if (part == PETAL || part == STAMEN)
        light = 0.8 * light + 0.09 * paint.albedo * paint.albedo * (sun_colour + sky_light);
#endif
    result = output_surface(light, position, 1.0);
}
