#include "app/capture/screenshot.h"

#include "app/capture/png.h"
#include "platform/pictures_folder.h"

#include <time.h>

enum { MOST_IN_A_SECOND = 1000 };

/* Making the file takes the name, so not even two copies of the game can choose the same one. */
static bool claim_name(const char *folder, ScreenshotPath *path, Error *error) {
    char stamp[32];
    time_t now = time(NULL);
    (void)strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
    for (int number = 1; number <= MOST_IN_A_SECOND; number++) {
        char suffix[16] = "";
        if (number > 1) (void)snprintf(suffix, sizeof suffix, "_%d", number);
        int length = snprintf(path->text, sizeof path->text, "%s/ripplerange-%s%s.png", folder,
                              stamp, suffix);
        if (length >= (int)sizeof path->text) break;
        if (files_claim(path->text)) return true;
        if (files_kind(path->text) == FILE_MISSING) break;
    }
    return error_set(error, "%s: cannot make a file in this folder", folder);
}

bool screenshot_save_new(const Picture *picture, const char *folder, ScreenshotPath *path,
                         Error *error) {
    char usual_folder[PATH_CAPACITY];
    if (!folder) {
        pictures_folder_find(usual_folder);
        folder = usual_folder;
    }
    if (!claim_name(folder, path, error)) return false;
    if (png_write(picture, path->text, error)) return true;
    files_remove(path->text);
    return false;
}
