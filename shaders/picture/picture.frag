// A picture that lies under the water, seen from straight above. Where the water is flat, every
// term here leaves the picture exactly as it is. The GENERAL case has two pictures, koi, and cells
// of any size; otherwise there is one picture, and cells too small to need smoothing.
#include "normal_map.glsl"

uniform sampler2D slide_texture;
uniform sampler2D next_slide_texture;
uniform sampler2D refraction_texture; // the koi, with premultiplied alpha
uniform sampler2D caustics_texture;

in vec2 place, water_uv, slide_uv;
flat in vec2 slide_cell;

out vec4 result;

// The light is up and to the left: slopes towards it reflect it, and slopes away darken.
const vec2 TOWARDS_LIGHT = vec2(0.6, 0.8);
const vec3 LIGHT_COLOUR = vec3(0.95, 0.98, 1.0);
const vec2 GLINTING_SLOPE = vec2(0.1, 0.133);
const float GLINT_NARROWNESS = 45.0, GLINT_STRENGTH = 0.6;
const float SHEEN_GAIN = 1.1, MOST_SHEEN = 0.25, DARKENING = 0.9;

// What a ring pulls in from beyond the border is the picture's mirror image.
vec3 slide_at(sampler2D slide, vec2 uv) {
    return textureLod(slide, min(abs(uv), 2.0 - uv), 0.0).rgb;
}

RippleSurface boosted_surface() {
#if QUALITY == LOW
    return ripple_boosted_surface(normal_map_texture, water_uv, PICTURE_SLOPE_LIMIT);
#else
#ifdef GENERAL
    RippleSurface ripple =
        ripple_smooth_surface(normal_map_texture, water_uv, grid_cells, vec2(0.0));
#else
    RippleSurface ripple = ripple_surface(normal_map_texture, water_uv);
#endif
    ripple.slope = boost_slope(ripple.slope, PICTURE_SLOPE_GAIN, PICTURE_SLOPE_LIMIT);
    return ripple;
#endif
}

void main() {
    RippleSurface ripple = boosted_surface();
    vec2 slope = ripple.slope, shift = ripple_refraction(slope, PICTURE_DEPTH);
    vec2 seen = place + shift / cells_in_view;
    vec3 colour = slide_at(slide_texture, slide_uv + shift * slide_cell);
#ifdef GENERAL
    vec3 next = slide_at(next_slide_texture, 0.5 + (seen - 0.5) * next_slide_share);
    colour = sqrt(mix(colour * colour, next * next, fade)); // mixing light avoids a dark dip
    const float KOI_DEPTH = 0.35;                           // as a share of the picture's
    vec2 koi_seen = mix(place, seen, KOI_DEPTH);
    vec4 koi = textureLod(refraction_texture, vec2(koi_seen.x, 1.0 - koi_seen.y), 0.0);
    colour = colour * (1.0 - koi.a) + koi.rgb;
#endif

    float towards = dot(slope, TOWARDS_LIGHT);
    vec2 off_glint = slope - GLINTING_SLOPE;
    float glint = max(1.0 - GLINT_NARROWNESS * dot(off_glint, off_glint), 0.0);
    float sheen =
        clamp(SHEEN_GAIN * towards, 0.0, MOST_SHEEN) + GLINT_STRENGTH * glint * glint * glint;
#if QUALITY == LOW
    float focus = ripple_caustic(ripple.curvature, PICTURE_CAUSTIC_DEPTH, CAUSTIC_BLUR) - 1.0;
#else
    // The light comes in at a slant, so a ring's caustic lies a little to one side of it.
    const float SLANT_CELLS = 5.0;
    vec2 entry = seen - SLANT_CELLS * TOWARDS_LIGHT / cells_in_view;
    float focus = textureLod(caustics_texture, entry, 0.0).r * (255.0 / CAUSTICS_CALM) - 1.0;
    focus *= 2.2 / (1.0 + 0.3 * max(focus, 0.0)); // a picture has little room above its white
#endif
    float brightness = 1.0 + PICTURE_CAUSTIC_STRENGTH * focus + DARKENING * min(towards, 0.0);
    // The picture is read last, so all that does not need it is worked out meanwhile.
    float kept = mix(1.0, brightness * (1.0 - sheen), water_light);
    result = vec4(colour * kept + LIGHT_COLOUR * (sheen * water_light), 1.0);
}
