// The slope of the pond's surface at a pixel, for an eye on either side of it.
#include "breeze.glsl"
#include "normal_map.glsl"
#include "output.glsl"
#include "surface.glsl"

uniform sampler2D swell_normal_map_texture;
uniform sampler2D reflection_texture;
uniform sampler2D refraction_texture;

in vec3 position;

struct Waves {
    vec3 normal, to_eye;
    vec2 slope;
    float range, curvature;
    float sharpness; // 1 close up, and less where the rings are finer than the pixels
    float crest;     // of the swell, from -1 in a trough to 1
};

// Nearly ripple_smooth_surface, in half of the reads. Close up they lie on a diagonal, half a cell
// apart, so that the creases of one fall between those of the other.
RippleSurface two_tap_surface(vec2 uv, vec2 footprint) {
    float near = saturate(1.5 - 1.5 * length(footprint));
    vec2 offset = mix(footprint, vec2(1.0), near) * (0.25 / ripple_cells);
    return ripple_unpack(0.5 * (textureLod(normal_map_texture, uv - offset, 0.0) +
                                textureLod(normal_map_texture, uv + offset, 0.0)));
}

// Rings narrower than a pixel cannot be drawn: they fade, and widen the sun's glint instead.
Waves waves_here(float breeziness) {
    const float FADING = QUALITY == LOW ? 0.09 : 0.02; // low quality has no blur to help it
    vec2 uv = pond_uv(position.xz);
    float range = distance(eye, position);
    vec3 to_eye = (eye - position) * (1.0 / range);
    vec2 footprint = (eye.xz - position.xz) * (range * (pixel_angle * ripple_cells / POND_SIZE) /
                                               max(abs(eye.y - position.y), 0.02 * range));
    float sharpness = 1.0 / (1.0 + FADING * dot(footprint, footprint));
#if QUALITY == LOW
    RippleSurface ripple = ripple_surface(normal_map_texture, uv); // which has the swell too
#elif QUALITY != HIGH
    RippleSurface ripple = two_tap_surface(uv, footprint);
#else
    RippleSurface ripple =
        ripple_smooth_surface(normal_map_texture, uv, vec2(ripple_cells), footprint);
#endif
    vec2 slope = boost_slope(ripple.slope, POND_SLOPE_GAIN, POND_SLOPE_LIMIT) * sharpness;
    float crest = 0.0;
#if QUALITY != LOW
    // The swell's waves are long enough to outlast the rings' fading, and so gentle that they need
    // more of a boost.
    const float SWELL_GAIN = 4.2, SWELL_LIMIT = 0.17, CREST_GAIN = 45.0;
    RippleSurface swell = ripple_surface(swell_normal_map_texture, uv);
    float shown = 1.0 / (1.0 + 0.012 * dot(footprint, footprint));
    slope += shown * (boost_slope(swell.slope, SWELL_GAIN, SWELL_LIMIT) +
                      breeziness * breeze_tile_slope(position.xz, QUALITY == HIGH ? 4 : 2));
    crest = shown * boost_slope(vec2(-swell.curvature, 0.0), CREST_GAIN, 1.0).x;
#endif
    return Waves(ripple_normal(slope), to_eye, slope, range, ripple.curvature, sharpness, crest);
}

// Where a point is in the reflection and refraction targets.
vec2 screen_uv(vec3 point) {
    vec4 image = view_projection * vec4(point, 1.0);
    return 0.5 + image.xy * (0.5 / max(image.w, 0.1));
}

// The planar reflection holds what calm water reflects. A tilted ray is taken to meet something
// `reach` metres off, and reads the texture where that point's image is. One that would dip into
// the next ripple is kept clear of it.
vec4 reflection(Waves waves, vec3 ray, float reach) {
    float side = sign(waves.to_eye.y), rise = max(side * ray.y, 0.5 * abs(waves.to_eye.y));
    vec2 uv = screen_uv(position + reach * vec3(ray.x, -side * rise, ray.z));
    vec4 texel = textureLod(reflection_texture, uv, 0.0);
    return vec4(decode(texel.rgb), texel.a);
}
