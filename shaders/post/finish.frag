// For a picture that was multisampled.
#include "finish.glsl"

void main() {
    result = finished(textureLod(source_texture, uv, 0.0).rgb);
}
