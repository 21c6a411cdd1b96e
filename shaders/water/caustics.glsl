// What the water makes of the sunlight that reaches a point: 1 above it, and under calm water.
float caustics_at(vec3 position) {
    return 1.0;
}
