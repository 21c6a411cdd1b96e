#include "render/frame_tests.h"

const struct CMUnitTest effects_tests[] = {
    {0},
};
