// Enlarges a picture with the Catmull-Rom filter, which keeps edges crisp. Its two middle weights
// are positive, so one bilinear tap takes both, and the four corners are too faint to matter: that
// leaves five taps of sixteen.
uniform sampler2D source_texture;

in vec2 uv;

out vec4 result;

vec4 tap(float u, float v, float weight) {
    return vec4(textureLod(source_texture, vec2(u, v), 0.0).rgb, 1.0) * weight;
}

void main() {
    vec2 size = vec2(textureSize(source_texture, 0));
    vec2 centre = floor(uv * size - 0.5) + 0.5, t = uv * size - centre, s = 1.0 - t;
    vec2 first_weight = -0.5 * t * s * s, last_weight = -0.5 * s * t * t;
    vec2 middle_weight = 1.0 - first_weight - last_weight;
    vec2 third_weight = t * (0.5 + t * (2.0 - 1.5 * t));
    vec2 first = (centre - 1.0) / size, last = (centre + 2.0) / size;
    vec2 middle = (centre + third_weight / middle_weight) / size;
    vec4 sum = tap(middle.x, middle.y, middle_weight.x * middle_weight.y) +
               tap(first.x, middle.y, first_weight.x * middle_weight.y) +
               tap(last.x, middle.y, last_weight.x * middle_weight.y) +
               tap(middle.x, first.y, middle_weight.x * first_weight.y) +
               tap(middle.x, last.y, middle_weight.x * last_weight.y);
    result = vec4(sum.rgb / sum.a, 1.0);
}
