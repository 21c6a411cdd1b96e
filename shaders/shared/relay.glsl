// A software renderer reads a uniform afresh for every few pixels, at twenty times the cost of a
// flat input. So there, vertex shaders hand the scene's values on, and fragment shaders take them
// under the same names. The linker drops those that are not used. It takes more inputs than
// OpenGL 3.3 promises, so RELAY is set only if the driver has room.
#if RELAY && VERTEX_STAGE
#define EACH flat
out Relay {
#include "scene_values.glsl"
} relay;
#undef EACH

void relay_scene() {
    relay.view_projection = view_projection;
    relay.eye = eye;                     relay.pixel_angle = pixel_angle;
    relay.view_right = view_right;       relay.sway_phase = sway_phase;
    relay.view_up = view_up;             relay.cloud_turn = cloud_turn;
    relay.sun_direction = sun_direction; relay.night = night;
    relay.sun_colour = sun_colour;       relay.overcast = overcast;
    relay.sky_light = sky_light;         relay.wetness = wetness;
    relay.ground_light = ground_light;   relay.haze_density = haze_density;
    relay.zenith = zenith;               relay.desert = desert;
    relay.horizon = horizon;             relay.ceiling_drift = ceiling_drift;
    relay.sun_glow = sun_glow;           relay.water_light = water_light;
    relay.cloud_light = cloud_light;     relay.ripple_cells = ripple_cells;
    relay.cloud_sun_mix = cloud_sun_mix;
    relay.lush_colour = lush_colour;
    relay.dry_colour = dry_colour;
    relay.sand_colour = sand_colour;
    relay.lamp_place = lamp_place;               relay.lamp_colour = lamp_colour;
    relay.second_lamp_place = second_lamp_place; relay.second_lamp_colour = second_lamp_colour;
}
#elif RELAY
#define EACH flat
in Relay {
#include "scene_values.glsl"
};
#else
void relay_scene() {}
#endif
