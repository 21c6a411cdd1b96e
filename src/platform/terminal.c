#include "platform/terminal.h"

static bool is_missing;

bool terminal_is_missing(void) {
    return is_missing;
}

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdio.h>

/* Returns whether it leads anywhere. */
static bool connect_stream(FILE *stream, HANDLE given, bool has_console) {
    DWORD mode;
    bool redirected = GetFileType(given) != FILE_TYPE_UNKNOWN && !GetConsoleMode(given, &mode);
    if (redirected)
        (void)_setmode(_fileno(stream), _O_BINARY); /* the same bytes as on other systems */
    else if (freopen(has_console ? "CONOUT$" : "NUL", "w", stream))
        (void)setvbuf(stream, NULL, _IONBF, 0);
    return redirected || has_console;
}

void terminal_attach(void) {
    /* Taken first, since attaching may replace them. */
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE), errors = GetStdHandle(STD_ERROR_HANDLE);
    /* Access is denied to a program that has a console already. */
    bool has_console =
        AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
    connect_stream(stdout, output, has_console);
    is_missing = !connect_stream(stderr, errors, has_console);
}
#else
void terminal_attach(void) {}
#endif
