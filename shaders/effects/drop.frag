#include "liquid.glsl"

in vec2 place;
flat in vec3 centre, along, across, to_eye;
flat in vec2 wobble;
flat in float pixels, opacity, is_mote;

void main() {
    // Adding a multiple of the conjugate's square, as complex numbers, gives a circle three
    // corners.
    vec2 square = vec2(place.x * place.x - place.y * place.y, -2.0 * place.x * place.y);
    vec2 disc = place + wobble.x * square + wobble.y * vec2(-square.y, square.x);
    float outward = dot(disc, disc);
    vec3 normal =
        normalize(disc.x * along + disc.y * across + sqrt(max(1.0 - outward, 0.0)) * to_eye);
    float coverage = opacity * saturate(0.5 + 0.5 * pixels * (1.0 - outward));
    // One that is only a few pixels wide would sparkle and vanish, so it pales to its mean.
    float paleness = 0.7 * ramp(3.5, 1.0, pixels);
#ifdef SUBMERGED
    vec4 mote = vec4(light_on_surface() * vec3(1.3, 1.1, 0.7), 1.0) * saturate(1.2 - outward);
    vec4 seen = mix(shade_air(centre, normal, 0.8 * paleness), mote, is_mote);
#else
    vec4 seen = shade_water(centre, normal, 1.0, 0.14 + paleness + 0.22 * outward * outward);
#endif
    result = output_liquid(seen, centre, coverage);
}
