// Screen-space ambient occlusion, at half size. Over a flat surface the reciprocal of distance is
// linear on the screen. So where two opposite taps average nearer than the pixel between them, that
// pixel lies in a crease, and no normal is needed to tell.
//
// The taps turn from pixel to pixel in squares of four. MERGE averages each square, and puts the
// result in bloom's alpha, so that tone mapping finds both in one read.
uniform sampler2D source_texture;
uniform sampler2D bloom_texture;

in vec2 uv;
flat in vec2 tap_offset;
flat in vec4 depth_lines; // to the reciprocal of distance; then the view's size, one metre ahead

out vec4 result;

const int PAIRS = 4;
const float REACH = 0.2, IGNORED_BEYOND = 0.5; // metres
const float WIDEST = 0.035;                    // of the view's height
const float FLAT = 0.12, STRENGTH = 1.15;

float nearness_at(vec2 place) {
    return textureLod(source_texture, place, 0.0).r * depth_lines.x + depth_lines.y;
}

float occlusion() {
    ivec2 square = ivec2(gl_FragCoord.xy) & 1;
    float share = (float(square.x * 2 + (square.x ^ square.y)) + 0.5) / 4.0;
    vec2 way = normalize(vec2(1.0 - 0.3 * share, 0.75 * share));
    vec2 centre = (floor(uv / tap_offset - 0.25) + 0.5) * tap_offset; // of one whole pixel
    float nearness = nearness_at(centre), range = 1.0 / nearness;
    float reach = min(REACH, WIDEST * depth_lines.w * range), hidden = 0.0;
    for (int i = 0; i < PAIRS; i++, way = mat2(-0.707, 0.707, -0.707, -0.707) * way) {
        float radius = reach * (float(i) + share + 0.3) / float(PAIRS);
        vec2 offset = round(way * radius * nearness / (depth_lines.zw * tap_offset)) * tap_offset;
        vec2 nearer =
            (vec2(nearness_at(centre + offset), nearness_at(centre - offset)) - nearness) * range *
            range;
        float crease = clamp(0.5 * (nearer.x + nearer.y) / radius - FLAT, 0.0, 1.0);
        // What stands well in front of a surface does not shade it.
        hidden += crease * clamp(2.0 - max(nearer.x, nearer.y) * (2.0 / IGNORED_BEYOND), 0.0, 1.0);
    }
    // The far distance has too little depth to go by.
    return STRENGTH * hidden / float(PAIRS) * clamp(60.0 * nearness - 1.0, 0.0, 1.0);
}

void main() {
#ifdef MERGE
    result = vec4(textureLod(bloom_texture, uv, 0.0).rgb,
                  textureLod(source_texture, uv + tap_offset, 0.0).r);
#else
    result = vec4(1.0 - occlusion());
#endif
}
