#include "platform/abilities.h"

bool platform_can(Ability ability) {
    return ability != CAN_CHOOSE_FILES; /* SDL 2 has no such dialog */
}

bool media_is_ready(const char *path, bool is_video) {
    (void)path, (void)is_video;
    return true;
}
