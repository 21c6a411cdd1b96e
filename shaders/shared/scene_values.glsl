// What every pass of the range knows. It matches SceneBlock in src/render/range/scene_block.h.
EACH mat4 view_projection;
EACH vec3 eye;           EACH float pixel_angle;
EACH vec3 view_right;    EACH float sway_phase;
EACH vec3 view_up;       EACH float cloud_turn;
EACH vec3 sun_direction; EACH float night; // at night the moon stands in for the sun
EACH vec3 sun_colour;    EACH float overcast;
EACH vec3 sky_light;     EACH float wetness;
EACH vec3 ground_light;  EACH float haze_density;
EACH vec3 zenith;        EACH float desert;
EACH vec3 horizon;       EACH float ceiling_drift;
EACH vec3 sun_glow;      EACH float water_light;
EACH vec3 cloud_light;   EACH float ripple_cells;
EACH vec3 cloud_sun_mix;
EACH vec3 lush_colour;
EACH vec3 dry_colour;
EACH vec3 sand_colour;
// Two lamps, for fire and exhaust. The fourth part of a place is the lamp's radius, squared.
EACH vec4 lamp_place;        EACH vec3 lamp_colour;
EACH vec4 second_lamp_place; EACH vec3 second_lamp_colour;
