// What is seen through the surface from above, at a pixel of it.
#include "underwater.glsl"
#include "waves.glsl"

// The way that the ray takes under the water, for each metre down: Snell's law for calm water, and
// its derivative by the slope. At a glancing angle the boosted slopes would tear a fish to ribbons,
// so there they count for less.
vec2 descent(Waves waves) {
    const float AT_GRAZING = 0.25;
    float steepness = waves.to_eye.y;
    vec2 calm = -waves.to_eye.xz * refracted_secant(steepness);
    float bending =
        (1.0 - apparent_depth_share(steepness)) * mix(AT_GRAZING, 1.0, steepness * steepness);
    return calm + bending * (waves.slope + calm * dot(calm, waves.slope));
}

// The refraction target holds everything where calm water would show it. This is where in it to
// find what the ray meets, `depth` down.
vec2 refracted_uv(Waves waves, vec2 way, float depth) {
    float share = apparent_depth_share(waves.to_eye.y);
    return screen_uv(position + depth * vec3(way.x, -share, way.y));
}

#if QUALITY == LOW
#include "caustics.glsl"
#include "shore.glsl"

// The bed is painted here, which is sharper and cheaper than its mesh. The refraction target has
// all else, and since the depth of that is not known, a ripple shifts it all alike.
vec3 refraction(Waves waves, float depth, out float clearance) {
    const float USUAL_DEPTH = 0.25;
    vec2 way = descent(waves), bed = position.xz + way * depth;
    float focus = mix(1.0, caustics_under(bed, depth), waves.sharpness);
    vec3 light = bed_albedo(bed, depth) * (sun_colour * (ground_diffuse(UP) * focus) + sky_light);
    light = through_water(light, THERE_AND_BACK * depth);

    vec4 over =
        textureLod(refraction_texture, refracted_uv(waves, way, min(depth, USUAL_DEPTH)), 0.0);
    clearance = 1.0;
    return light * (1.0 - over.a) + inverse_tone_map(over.rgb, over.a);
}
#else
uniform sampler2D refraction_depth_texture;

// Of what the refraction target shows at a place. It undoes `project`, and is 0 where there is
// nothing.
float depth_at(vec2 uv, float distance_ahead, float share) {
    float stored = textureLod(refraction_depth_texture, uv, 0.0).r;
    float scaled = stored * (distance_ahead * (2.0 / REFRACTION_DEPTH_SCALE));
    float depth = scaled / max(1.0 - scaled * share, 0.3) - REFRACTION_OVERLAP;
    return stored < 1.0 ? depth : -REFRACTION_OVERLAP;
}

// The ray is followed to the depth of what lies straight on. If something shallower is there, it
// would have met that first, and so is not shifted as far. `clearance` is the water over it, in
// metres, but is large over a beach, which draws its own edge.
vec3 refraction(Waves waves, float bed_depth, out float clearance) {
    vec4 image = view_projection * vec4(position, 1.0);
    vec2 way = descent(waves), uv = 0.5 + image.xy * (0.5 / image.w);
    // How much farther off a thing seems, as a share, for each metre down.
    float receding = apparent_depth_share(waves.to_eye.y) / (eye.y - position.y);
    float depth = depth_at(uv, image.w, receding);
    clearance = abs(depth) + 0.1 * saturate(2.0 - 40.0 * bed_depth);
    depth = max(depth, 0.0);
    if (QUALITY == HIGH)
        depth = clamp(depth_at(refracted_uv(waves, way, depth), image.w, receding), 0.0, depth);
    return inverse_tone_map(
        textureLod(refraction_texture, refracted_uv(waves, way, depth), 0.0).rgb);
}
#endif
