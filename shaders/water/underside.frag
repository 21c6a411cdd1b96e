// The pond's surface from below. All that is above it is squeezed into Snell's window, 48.6 degrees
// from the vertical, and beyond that it is a perfect mirror. Here the refraction texture is the
// octahedral map of what is above.
#include "underwater.glsl"
#include "waves.glsl"

// Fresnel's equations in full, since Schlick's fit has no critical angle.
float reflectance_within(float cos_in, float cos_out) {
    const float N = RIPPLE_REFRACTIVE_INDEX;
    vec2 amplitude = vec2(N * cos_in - cos_out, cos_in - N * cos_out) /
                     vec2(N * cos_in + cos_out, cos_in + N * cos_out);
    return 0.5 * dot(amplitude, amplitude);
}

vec3 above_water(vec3 ray) {
    const float REACH = 7.0; // metres to what it is taken to meet
    vec3 way = vec3(position.x - eye.x, 0.0, position.z - eye.z) + REACH * ray;
    vec2 uv = 0.5 + 0.5 * way.xz / (abs(way.x) + max(way.y, 0.1) + abs(way.z));
    return decode(textureLod(refraction_texture, uv, 0.0).rgb);
}

// The ripples break the sun into sparks, in a halo.
vec3 sun_through(vec3 ray) {
    float away = 1.0 - dot(ray, sun_direction);
    return sun_colour * water_light * (1.0 - overcast) *
           (0.5 / (1.0 + 60.0 * away) + 6.0 * ramp(0.004, 0.001, away));
}

// From so close, the rings need no boost, and the breeze's finest wrinkles show.
Waves waves_close_up() {
    const float BREEZINESS = 0.3, UNBOOSTED = 0.45, WRINKLES = 5.3, WRINKLE_SLOPE = 0.2;
    Waves waves = waves_here(BREEZINESS);
    vec2 wrinkles = breeze_slope(WRINKLES * position.zx, QUALITY == HIGH ? 8 : 4);
    waves.slope = UNBOOSTED * waves.slope + WRINKLE_SLOPE * wrinkles / (1.0 + 0.3 * waves.range);
    waves.normal = ripple_normal(waves.slope);
    return waves;
}

void main() {
    const float REFLECTION_REACH = 0.7,
                REFLECTION_FOG = 0.5; // a perfect one could not be told from the bed
    const float GAIN = 1.6;        // the water gathers the sky's light into a narrower cone
    Waves waves = waves_close_up();
    float cos_in = max(-dot(waves.normal, waves.to_eye), 0.01);
    float sin_out_squared =
        RIPPLE_REFRACTIVE_INDEX * RIPPLE_REFRACTIVE_INDEX * (1.0 - cos_in * cos_in);
    float cos_out = sqrt(max(1.0 - sin_out_squared, 0.0));
    vec3 ray =
        cos_out * waves.normal - RIPPLE_REFRACTIVE_INDEX * (waves.to_eye + cos_in * waves.normal);
    // The window's rim is softened over a pixel or two.
    float open = saturate((1.0 - sin_out_squared) / (fwidth(sin_out_squared) * 1.5 + 1e-4));
    float reflectance = mix(1.0, reflectance_within(cos_in, cos_out), open);

    // The reflection is already tinted for its whole way. Slopes that lean towards the window
    // are silvered, which keeps the waves in sight on it, and so is the window's rim.
    const float SILVER = 0.11, RIM = 0.6, RIM_WIDTH = 0.011;
    vec3 reflected = reflection(waves, reflect(-waves.to_eye, waves.normal), REFLECTION_REACH).rgb;
    reflected = mix(reflected * vec3(0.45, 0.6, 0.8),
                    distant_water(waves.to_eye * vec3(-1.0, 0.25, -1.0)), REFLECTION_FOG);
    float leaning = (cos_in + waves.to_eye.y) / (1.0 + 0.25 * waves.range);
    float silver =
        SILVER * ramp(0.015, 0.075, leaning) * saturate(2.0 * cos_in) +
        RIM / (1.0 + max(sin_out_squared - 1.0, 0.0) / RIM_WIDTH) * min(sin_out_squared, 1.0);
    reflected = reflected * (1.0 + clamp(5.0 * leaning, -0.3, 0.5)) +
                silver * vec3(0.3, 0.9, 1.0) * luminance(light_on_surface());
    // A ring is a lens too, which shows it against even a plain sky.
    const float LENS_CELLS = 24.0, SLOPE_SHADING = 2.0;
    float gathered = ripple_caustic(waves.curvature * waves.sharpness, LENS_CELLS, 0.15) *
                     max(1.0 - SLOPE_SHADING * dot(waves.slope, sun_slant + 0.3), 0.3);
    vec3 sky = GAIN * mix(1.0, gathered, water_light) * above_water(ray);
    vec3 through = within_water(sky + sun_through(ray), position);
    result = vec4(encode(mix(through, reflected, reflectance)), 1.0);
}
