#include "render/frame_tests.h"

const struct CMUnitTest light_tests[] = {
    {0},
};
