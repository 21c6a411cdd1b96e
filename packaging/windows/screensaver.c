/* RippleRangeSaver.scr. Windows starts it with /s to show, /p HWND to preview and /c to configure.
 * The first two run the ripplerange.exe beside it, with the options that the third has chosen. */
#define UNICODE
#include <windows.h>

#include "screensaver.h"

#include <shlobj.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

#define KEY L"Software\\Ripple Range\\Screensaver"

enum { CHOICE_CAPACITY = 5, TEXT_CAPACITY = 4096 };

/* A list or, with no labels, a check box. Its first choice adds nothing to the command line. */
typedef struct {
    int id;
    const wchar_t *name; /* in the registry */
    const wchar_t *options[CHOICE_CAPACITY], *labels[CHOICE_CAPACITY];
} Control;

// clang-format off
static const Control controls[] = {
    {ID_POND, L"Pond", {L"", L"--pond meadow", L"--pond creek", L"--pond garden", L"--pond harbour"},
        {L"Every pond", L"The meadow", L"The creek", L"The garden", L"The harbour"}},
    {ID_WEATHER, L"Weather",
        {L"", L"--weather clear", L"--weather shower", L"--weather rain", L"--weather storm"},
        {L"Changing", L"Clear", L"Shower", L"Rain", L"Storm"}},
    {ID_QUALITY, L"Quality", {L"", L"--quality low", L"--quality medium", L"--quality high"},
        {L"Automatic", L"Low", L"Medium", L"High"}},
    {ID_CLOCK, L"Clock", .options = {L"", L"--time-of-day now"}},
    {ID_ROCKETS, L"Rockets", .options = {L"", L"--demo"}},
    {ID_SOUND, L"Sound", .options = {L"", L"--mute off"}},
    {ID_SHUFFLE, L"Shuffle", .options = {L"", L"--shuffle"}},
};
// clang-format on

static DWORD saved_choice(const Control *control) {
    DWORD choice = 0, size = sizeof choice;
    RegGetValueW(HKEY_CURRENT_USER, KEY, control->name, RRF_RT_REG_DWORD, NULL, &choice, &size);
    return choice < CHOICE_CAPACITY && control->options[choice] ? choice : 0;
}

static const wchar_t *saved_folder(void) {
    static wchar_t folder[TEXT_CAPACITY];
    DWORD size = sizeof folder;
    LSTATUS status =
        RegGetValueW(HKEY_CURRENT_USER, KEY, L"Folder", RRF_RT_REG_SZ, NULL, folder, &size);
    return status == ERROR_SUCCESS ? folder : L"";
}

/* --- Configuring */

static void fill_dialog(HWND dialog) {
    for (const Control *control = controls; control < controls + ARRAYSIZE(controls); control++) {
        for (int i = 0; i < CHOICE_CAPACITY && control->labels[i]; i++)
            SendDlgItemMessageW(dialog, control->id, CB_ADDSTRING, 0, (LPARAM)control->labels[i]);
        SendDlgItemMessageW(dialog, control->id, control->labels[0] ? CB_SETCURSEL : BM_SETCHECK,
                            saved_choice(control), 0);
    }
    SetDlgItemTextW(dialog, ID_FOLDER, saved_folder());
}

static void save_dialog(HWND dialog) {
    for (const Control *control = controls; control < controls + ARRAYSIZE(controls); control++) {
        DWORD choice = (DWORD)SendDlgItemMessageW(
            dialog, control->id, control->labels[0] ? CB_GETCURSEL : BM_GETCHECK, 0, 0);
        RegSetKeyValueW(HKEY_CURRENT_USER, KEY, control->name, REG_DWORD, &choice, sizeof choice);
    }
    wchar_t folder[TEXT_CAPACITY] = L"";
    UINT length = GetDlgItemTextW(dialog, ID_FOLDER, folder, TEXT_CAPACITY);
    RegSetKeyValueW(HKEY_CURRENT_USER, KEY, L"Folder", REG_SZ, folder,
                    (length + 1) * sizeof *folder);
}

static void browse(HWND dialog) {
    wchar_t folder[MAX_PATH];
    LPITEMIDLIST chosen =
        SHBrowseForFolderW(&(BROWSEINFOW){.hwndOwner = dialog, .ulFlags = BIF_RETURNONLYFSDIRS});
    if (chosen && SHGetPathFromIDListW(chosen, folder)) SetDlgItemTextW(dialog, ID_FOLDER, folder);
    CoTaskMemFree(chosen);
}

static INT_PTR CALLBACK handle_dialog(HWND dialog, UINT message, WPARAM word, LPARAM unused) {
    (void)unused;
    int button = message == WM_COMMAND ? LOWORD(word) : 0;
    if (message == WM_INITDIALOG) fill_dialog(dialog);
    if (button == ID_BROWSE) browse(dialog);
    if (button == IDOK) save_dialog(dialog);
    if (button == IDOK || button == IDCANCEL) EndDialog(dialog, 0);
    return message == WM_INITDIALOG || button;
}

/* --- Showing */

static void write_command(wchar_t *command, size_t capacity, unsigned long long preview) {
    int length = swprintf(command, capacity, L"ripplerange --screensaver");
    for (const Control *control = controls; control < controls + ARRAYSIZE(controls); control++)
        length += swprintf(command + length, capacity - length, L" %ls",
                           control->options[saved_choice(control)]);
    if (preview)
        length +=
            swprintf(command + length, capacity - length, L" --mute --window-id %llu", preview);
    /* One that has gone leaves the pond. The dot keeps a last backslash off the closing quote. */
    const wchar_t *folder = saved_folder();
    DWORD kind = GetFileAttributesW(folder);
    if (kind != INVALID_FILE_ATTRIBUTES)
        swprintf(command + length, capacity - length, L" -- \"%ls%ls\"", folder,
                 folder[wcslen(folder) - 1] == L'\\' ? L"." : L"");
}

static int show(unsigned long long preview) {
    static wchar_t program[32768], command[2 * TEXT_CAPACITY];
    GetModuleFileNameW(NULL, program, ARRAYSIZE(program) - 32);
    wcscpy(wcsrchr(program, L'\\'), L"\\ripplerange.exe");
    write_command(command, ARRAYSIZE(command), preview);

    /* Windows may end a screensaver without a word, and the game must go with it. */
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    PROCESS_INFORMATION game;
    if (!CreateProcessW(program, command, NULL, NULL, FALSE, CREATE_SUSPENDED, NULL, NULL,
                        &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &game)) {
        if (!preview)
            MessageBoxW(NULL, L"The screensaver must stay in the same folder as ripplerange.exe.",
                        L"Ripple Range", MB_ICONERROR);
        return EXIT_FAILURE;
    }
    AssignProcessToJobObject(job, game.hProcess);
    ResumeThread(game.hThread);
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    return (int)status;
}

/* The letter comes in either case, after / or -, and the window after a space or a colon. */
int WINAPI WinMain(HINSTANCE instance, HINSTANCE previous, char *arguments, int appearance) {
    (void)previous, (void)appearance;
    const char *letter = arguments + strspn(arguments, " /-");
    unsigned long long window = strtoull(letter + strcspn(letter, "0123456789"), NULL, 10);
    switch (towlower((wint_t)*letter)) {
    case L's': return show(0);
    case L'p': return window ? show(window) : EXIT_FAILURE;
    case L'c':
    case L'\0':
        CoInitialize(NULL);
        return (int)DialogBoxParamW(instance, MAKEINTRESOURCEW(ID_DIALOG), (HWND)(UINT_PTR)window,
                                    handle_dialog, 0);
    default: return EXIT_FAILURE;
    }
}
