// The water's surface as src/render/normal_map.c packs it.
uniform sampler2D normal_map_texture;

// A ray from above is bent by about this much for each unit of slope.
const float BENDING = 1.0 - 1.0 / REFRACTIVE_INDEX;

struct Ripple {
    vec2 slope;
    float curvature; // per cell; negative on a crest
};

Ripple unpack_ripple(vec4 texel) {
    vec3 values = texel.rgb * ((NORMAL_MAP_LEVELS - 1.0) / NORMAL_MAP_LEVELS) - 0.5;
    return Ripple(values.xy, values.z);
}

Ripple ripple_at(vec2 uv) {
    return unpack_ripple(textureLod(normal_map_texture, uv, 0.0));
}

// Four reads do two jobs. Close up they make a cubic B-spline, so no cell shows. Far off they
// spread along `footprint`, the pixel's in cells, so rings blur instead of sparkling.
Ripple smooth_ripple_at(vec2 uv, vec2 cells, vec2 footprint) {
    vec2 place = uv * cells - 0.5, t = fract(place), s = 1.0 - t;
    vec2 inner_low = 4.0 + t * t * (3.0 * t - 6.0), inner_high = 4.0 + s * s * (3.0 * s - 6.0);
    vec2 weight_low = s * s * s + inner_low, weight_high = t * t * t + inner_high;
    float near = clamp(1.5 - 1.5 * length(footprint), 0.0, 1.0);
    vec2 low = near * (inner_low / weight_low - 1.0 - t);
    vec2 high = near * (t * t * t / weight_high + s);
    vec2 mixture = mix(vec2(0.5), weight_high / 6.0, near);
    vec2 along = footprint * (1.0 - near) / 8.0;

    vec4 a = textureLod(normal_map_texture, uv + (low - 3.0 * along) / cells, 0.0);
    vec4 b = textureLod(normal_map_texture, uv + (vec2(high.x, low.y) - along) / cells, 0.0);
    vec4 c = textureLod(normal_map_texture, uv + (vec2(low.x, high.y) + along) / cells, 0.0);
    vec4 d = textureLod(normal_map_texture, uv + (high + 3.0 * along) / cells, 0.0);
    return unpack_ripple(mix(mix(a, b, mixture.x), mix(c, d, mixture.x), mixture.y));
}

// An eye picks out faint rings on real water far better than on a screen, so gentle slopes are
// made steeper, and steep ones ease towards a limit.
vec2 boost_slope(vec2 slope, float gain, float limit) {
    slope *= gain;
    return slope * inversesqrt(1.0 + dot(slope, slope) / (limit * limit));
}

// A crest is a lens: the light through a patch of it lands on a smaller patch of the bed, and is
// brighter by the ratio of their areas. Both arguments are in cells. Calm water gives exactly 1.
float caustic(float curvature, float depth) {
    float area = max(1.0 + BENDING * depth * curvature, 0.0);
    return sqrt((1.0 + CAUSTIC_BLUR) / (area * area + CAUSTIC_BLUR));
}
