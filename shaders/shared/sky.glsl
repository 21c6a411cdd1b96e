// What both skies share.
#include "scene.glsl"
#include "output.glsl"

uniform sampler2D clouds_texture; // heaped clouds, lit from three sides, and their opacity

in vec3 direction;
in vec3 clear_sky, cloud_shade;
in vec2 cloud_uv;
in float towards_sun;

vec3 open_sky() {
    vec3 apart = direction - sun_direction;
    float away = 0.5 * dot(apart, apart);
    float disc = ramp(2.6e-4, 2.0e-4, away) * 13.0 + 1.2 / (1.0 + 2500.0 * away);
    return clear_sky + cloud_light * disc * (1.0 - overcast);
}

vec3 with_clouds(vec3 sky) {
    vec4 cloud = textureLod(clouds_texture, cloud_uv, 0.0);
    float sunlit = dot(cloud.rgb * cloud.rgb, cloud_sun_mix);
    sunlit *= 0.35 + 1.05 * sunlit;
    float silver_lining = (1.05 - cloud.a) * towards_sun;
    vec3 shaded = cloud_shade * (0.66 + 0.7 * sunlit);
    return mix(sky, shaded + cloud_light * (1.35 * sunlit + silver_lining),
               cloud.a * (1.0 - 0.5 * overcast));
}
