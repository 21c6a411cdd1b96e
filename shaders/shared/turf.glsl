// The colour of the open land, before its fine texture. Tufts take it too, so they sit in it.
vec3 turf_colour(float broad, float fine) {
    float dry = saturate(1.7 * broad + 0.7 * fine - 0.7);
    return mix(lush_colour, dry_colour, dry) * (1.0 + (fine - 0.5) * (0.8 - 0.5 * desert));
}
