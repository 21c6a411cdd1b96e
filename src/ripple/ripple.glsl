// Reads Ripple's normal map, and bends light by it. For GLSL 3.30 and GLSL ES 3.00: paste it after
// your #version and precision lines. The texture must be filtered linearly and clamped to its edge.
//
//     RippleSurface water = ripple_surface(normal_map, uv);
//     vec3 colour = texture(bed, uv + ripple_refraction(water.slope, depth) / size).rgb;
//     colour *= ripple_caustic(water.curvature, depth / cell_size, 0.1);

const float RIPPLE_REFRACTIVE_INDEX = 1.333;
// A ray from above is bent by about this much for each unit of slope.
const float RIPPLE_BENDING = 1.0 - 1.0 / RIPPLE_REFRACTIVE_INDEX;

struct RippleSurface {
    vec2 slope;      // along X and Z
    float curvature; // per cell; negative on a crest
};

RippleSurface ripple_unpack(vec4 texel) {
    vec3 values = texel.rgb * (1023.0 / 1024.0) - 0.5;
    return RippleSurface(values.xy, values.z);
}

RippleSurface ripple_surface(sampler2D normal_map, vec2 uv) {
    return ripple_unpack(textureLod(normal_map, uv, 0.0));
}

// The same from a map that ripple_normal_map_boost has given this `limit`.
RippleSurface ripple_boosted_surface(sampler2D normal_map, vec2 uv, float limit) {
    vec3 values = textureLod(normal_map, uv, 0.0).rgb - 128.0 / 255.0;
    return RippleSurface(values.xy * (limit * 255.0 / 127.0), values.z * (255.0 / 1024.0));
}

// Four reads do two jobs. Close up they make a cubic B-spline, so no cell shows. Far off they
// spread along `footprint`, the pixel's in cells, so rings blur instead of sparkling.
RippleSurface ripple_smooth_surface(sampler2D normal_map, vec2 uv, vec2 cells, vec2 footprint) {
    vec2 place = uv * cells - 0.5, t = fract(place), s = 1.0 - t;
    vec2 inner_low = 4.0 + t * t * (3.0 * t - 6.0), inner_high = 4.0 + s * s * (3.0 * s - 6.0);
    vec2 weight_low = s * s * s + inner_low, weight_high = t * t * t + inner_high;
    float near = clamp(1.5 - 1.5 * length(footprint), 0.0, 1.0);
    vec2 low = near * (inner_low / weight_low - 1.0 - t);
    vec2 high = near * (t * t * t / weight_high + s);
    vec2 mixture = mix(vec2(0.5), weight_high / 6.0, near);
    vec2 along = footprint * (1.0 - near) / 8.0;

    vec4 a = textureLod(normal_map, uv + (low - 3.0 * along) / cells, 0.0);
    vec4 b = textureLod(normal_map, uv + (vec2(high.x, low.y) - along) / cells, 0.0);
    vec4 c = textureLod(normal_map, uv + (vec2(low.x, high.y) + along) / cells, 0.0);
    vec4 d = textureLod(normal_map, uv + (high + 3.0 * along) / cells, 0.0);
    return ripple_unpack(mix(mix(a, b, mixture.x), mix(c, d, mixture.x), mixture.y));
}

// With Y up.
vec3 ripple_normal(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// Snell's law for a view from straight above: how far along X and Z from a point lies the part of
// the bed that is seen there, in the units of `depth`.
vec2 ripple_refraction(vec2 slope, float depth) {
    return slope * (depth * RIPPLE_BENDING);
}

// A crest is a lens: the light through a patch of it lands on a smaller patch of the bed, and is
// brighter by the ratio of their areas. `depth` is in cells, and `blur` keeps a focus finite. Calm
// water gives exactly 1.
float ripple_caustic(float curvature, float depth, float blur) {
    float area = max(1.0 + RIPPLE_BENDING * depth * curvature, 0.0);
    return sqrt((1.0 + blur) / (area * area + blur));
}
