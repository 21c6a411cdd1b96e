#include "render/frame_tests.h"

const struct CMUnitTest life_tests[] = {
    {0},
};
