// The same light on a smaller area is brighter. The map adds up the layers where the grid folds.
in float area;

out vec4 result;

// Close to 1 / |area|. But the sun is a disc, so a focus is never a point: the light that its peak
// loses is given to either side of it.
float brightness(float patch_area) {
    const float BLUR = 0.16;
    float blurred = patch_area * patch_area + BLUR, near = BLUR / blurred;
    return (1.0 + near * (0.5 + 1.5 * near)) * inversesqrt(blurred);
}

void main() {
    result = vec4(CAUSTICS_CALM / 255.0 * brightness(area) / brightness(1.0));
}
