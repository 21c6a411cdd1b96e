#include "platform/pictures_folder.h"

#include <SDL_stdinc.h>

#ifdef _WIN32
#include <shlobj.h>

void pictures_folder_find(char folder[PATH_CAPACITY]) {
    wchar_t wide[MAX_PATH];
    if (SHGetFolderPathW(NULL, CSIDL_MYPICTURES, NULL, SHGFP_TYPE_CURRENT, wide) != S_OK ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, PATH_CAPACITY, NULL, NULL))
        SDL_strlcpy(folder, ".", PATH_CAPACITY);
}
#else
void pictures_folder_find(char folder[PATH_CAPACITY]) {
    const char *home = SDL_getenv("HOME");
    if (!home || files_kind(home) != FILE_FOLDER) home = ".";
    (void)snprintf(folder, PATH_CAPACITY, "%s/Pictures", home);
    if (files_kind(folder) != FILE_FOLDER) SDL_strlcpy(folder, home, PATH_CAPACITY);
}
#endif
