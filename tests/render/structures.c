#include "render/frame_tests.h"

const struct CMUnitTest structures_tests[] = {
    {0},
};
