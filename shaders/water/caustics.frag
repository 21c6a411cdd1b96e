// The same light on a smaller area is brighter. The map adds up the layers where the grid folds.
in float area;

out vec4 result;

void main() {
    const float SMALLEST_AREA = 0.14; // the sun is a disc, so a focus is never a point
    result = vec4(CAUSTICS_CALM / 255.0 / max(abs(area), SMALLEST_AREA));
}
