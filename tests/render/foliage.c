#include "render/frame_tests.h"

const struct CMUnitTest foliage_tests[] = {
    {0},
};
