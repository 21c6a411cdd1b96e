#include "solid_vertex.glsl"

in vec3 in_albedo;
in float in_mossiness;

out vec3 base_albedo;
out float mossiness;

void main() {
    base_albedo = in_albedo;
    mossiness = in_mossiness;
    transform_and_light();
}
