/* Stands in for ffmpeg.exe under Wine. It leaves its arguments and its input in the folder named by
 * FFMPEG_RELAY, where test_wine.py gives them to Linux's ffmpeg, and ends as that one does. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static void copy(FILE *from, FILE *to) {
    static char bytes[1 << 16];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, from));) fwrite(bytes, 1, count, to);
}

int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv) {
    if (_wchdir(_wgetenv(L"FFMPEG_RELAY")) != 0) return EXIT_FAILURE;
    _setmode(_fileno(stdin), _O_BINARY);
    FILE *input = fopen("input", "wb"), *arguments = fopen("draft", "wb");
    if (!input || !arguments) return EXIT_FAILURE;
    copy(stdin, input);
    for (int i = 1; i < argc; i++) fwrite(argv[i], sizeof(wchar_t), wcslen(argv[i]) + 1, arguments);
    if (fclose(input) != 0 || fclose(arguments) != 0 || rename("draft", "arguments") != 0)
        return EXIT_FAILURE;
    for (;; Sleep(20)) {
        if (remove("succeeded") == 0) return EXIT_SUCCESS;
        if (remove("failed") == 0) return EXIT_FAILURE;
    }
}
