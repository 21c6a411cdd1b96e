// The light on a hard surface: its colour is albedo * diffuse + sheen.
struct Lighting {
    vec3 diffuse, sheen;
};

Lighting solid_lighting(vec3 position, vec3 normal, float gloss) {
    vec3 to_eye = eye - position;
    float range = length(to_eye);
    to_eye /= range;
    float facing = dot(normal, to_eye);
    vec3 mirrored = 2.0 * facing * normal - to_eye;
    gloss = max(gloss, overcast * (0.8 + 0.2 * normal.y)); // rain makes everything shine

    // Sunlight thrown back by the land keeps the shaded side in colour. It comes from the eye's
    // left, as a photographer's would, so that round things still look round.
    vec3 fill = 0.62 * (to_eye - 0.9 * view_right + 0.6 * UP);
    float filled = max(dot(normal, fill), 0.0);
    float sun = max(dot(normal, sun_direction), 0.0) * min(0.55 + sun_direction.y, 1.0) +
                (0.08 + 0.4 * max(sun_direction.y, 0.0)) * filled * filled;
    vec3 diffuse = sun_colour * sun + 0.9 * ambient(normal) + firelight(position, normal, 0.1);

    float share = gloss * gloss * 0.8 * fresnel(facing), rough = 0.5 - 0.44 * gloss;
    vec3 sheen = share * mix(ground_light, mix(horizon, zenith, saturate(mirrored.y)),
                             ramp(-0.1, 0.1, mirrored.y));
    // A bright cloud beside the eye gives varnish its shine, whatever the sun does.
    sheen +=
        (horizon + cloud_light) * (0.2 * gloss * gloss * ramp(0.86, 0.96, dot(mirrored, fill)));
    if (QUALITY != LOW)
        sheen +=
            sun_colour * 0.02 * gloss * highlight(normal, to_eye, rough * rough) * (1.0 - overcast);

    float hazy = saturate(range * haze_density);
    return Lighting(diffuse * (1.0 - share) * (1.0 - hazy), mix(sheen, horizon, hazy));
}
