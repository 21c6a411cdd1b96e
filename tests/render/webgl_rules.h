/* What OpenGL ES lets pass, or leaves undefined, and a browser refuses to draw. */
#pragma once

/* From now until the driver is loaded again, a draw call that breaks a rule fails the test. */
void enforce_webgl_rules(void);
