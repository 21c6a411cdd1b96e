// The colour of the open land, before its fine texture. Tufts take it too, so they sit in it.
vec3 turf_colour(float broad, float fine) {
    float dry = ramp(0.3, 0.75, 0.7 * broad + 0.3 * fine);
    vec3 grass = mix(vec3(0.075, 0.16, 0.022), vec3(0.21, 0.255, 0.045), dry);
    vec3 dune = mix(vec3(0.55, 0.33, 0.15), vec3(0.66, 0.45, 0.24), dry);
    return mix(grass * (0.6 + 0.8 * fine), dune, desert);
}
