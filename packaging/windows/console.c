/* ripplerange.com, which a terminal prefers to ripplerange.exe. A terminal does not wait for a
 * windowed program, so this console program runs it, waits, and passes its exit status on. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

/* The game gets Ctrl-C too, and may have a recording to finish. */
static BOOL WINAPI go_on_waiting(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    static wchar_t program[32768];
    GetModuleFileNameW(NULL, program, ARRAYSIZE(program) - 1);
    wchar_t *extension = wcsrchr(program, L'.');
    if (extension) wcscpy(extension, L".exe");
    SetConsoleCtrlHandler(go_on_waiting, TRUE);
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION game;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup,
                        &game)) {
        (void)fprintf(stderr, "ripplerange: cannot start ripplerange.exe (Windows error %lu)\n",
                      GetLastError());
        return EXIT_FAILURE;
    }
    /* The game's messages are in UTF-8. */
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    SetConsoleOutputCP(code_page);
    return (int)status;
}
