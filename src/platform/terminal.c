#include "platform/terminal.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>

static bool is_redirected(DWORD stream) {
    DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

static void connect_stream(FILE *stream, bool redirected, bool has_console) {
    if (redirected) {
        (void)_setmode(_fileno(stream), _O_BINARY); /* the same bytes as on other systems */
    } else if (freopen(has_console ? "CONOUT$" : "NUL", "w", stream)) {
        (void)setvbuf(stream, NULL, _IONBF, 0);
    }
}

void terminal_attach(void) {
    /* Asked first, since attaching may replace the handles. */
    bool output = is_redirected(STD_OUTPUT_HANDLE), errors = is_redirected(STD_ERROR_HANDLE);
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    connect_stream(stdout, output, has_console);
    connect_stream(stderr, errors, has_console);
}
#else
void terminal_attach(void) {}
#endif
