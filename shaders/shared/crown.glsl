// The light on a tree's crown. Both directions are in the card's own axes, with Z to the eye.
vec3 crown_light(vec3 normal, vec3 sun) {
    float direct = max(0.85 * dot(normal, sun) + 0.25, 0.0);
    float through_the_rim = max(-sun.z, 0.0) * (1.1 - normal.z) * 0.45;
    return sun_colour * (direct + through_the_rim * vec3(1.0, 1.0, 0.4)) + 1.2 * ambient(normal);
}
