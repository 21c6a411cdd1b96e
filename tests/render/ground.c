#include "render/frame_tests.h"

const struct CMUnitTest ground_tests[] = {
    {0},
};
