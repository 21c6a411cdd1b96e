#include "platform/folders.h"

#include "base/file.h"

#include <SDL.h>

bool folders_find_preference(const char *name, char path[PATH_CAPACITY], Error *error) {
    char *folder = SDL_GetPrefPath("", "ripplerange");
    if (!folder) return error_set(error, "no preference folder: %s", SDL_GetError());
    bool joined = path_inside(folder, name, path, error);
    SDL_free(folder);
    return joined;
}

#ifdef _WIN32
#include <shlobj.h>

void folders_find_pictures(char folder[PATH_CAPACITY]) {
    wchar_t wide[MAX_PATH];
    if (SHGetFolderPathW(NULL, CSIDL_MYPICTURES, NULL, SHGFP_TYPE_CURRENT, wide) != S_OK ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, PATH_CAPACITY, NULL, NULL))
        SDL_strlcpy(folder, ".", PATH_CAPACITY);
}
#else
void folders_find_pictures(char folder[PATH_CAPACITY]) {
    const char *home = SDL_getenv("HOME");
    if (!home || file_info(home).kind != FILE_FOLDER) home = ".";
    (void)snprintf(folder, PATH_CAPACITY, "%s/Pictures", home);
    if (file_info(folder).kind != FILE_FOLDER) SDL_strlcpy(folder, home, PATH_CAPACITY);
}
#endif
