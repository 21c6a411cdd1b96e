#include "platform/child.h"

#include <SDL.h>
#include <string.h>
#include <windows.h>

enum { PIPE_BYTES = 1 << 20 };

/* Every child joins this job, and Windows ends them all when our handle to it closes. */
static HANDLE job;

static void join_job(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    if (!job) job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

static char *repeat_backslash(char *end, size_t count) {
    memset(end, '\\', count);
    return end + count;
}

/* A Windows program gets one line and splits it itself. In quotes, backslashes are literal unless
 * a quote follows them, and then each pair means one. */
static char *append_quoted(char *end, const char *argument) {
    *end++ = '"';
    size_t backslashes = 0;
    for (; *argument; argument++) {
        if (*argument == '"') end = repeat_backslash(end, backslashes + 1);
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *end++ = *argument;
    }
    end = repeat_backslash(end, backslashes);
    *end++ = '"';
    return end;
}

/* For SDL_free. */
static wchar_t *make_command_line(const char *const *arguments) {
    size_t size = 0;
    for (int i = 0; arguments[i]; i++) size += 2 * strlen(arguments[i]) + 3;
    char *line = SDL_malloc(size);
    if (!line) return NULL;
    char *end = line;
    for (int i = 0; arguments[i]; i++) {
        end = append_quoted(end, arguments[i]);
        *end++ = arguments[i + 1] ? ' ' : '\0';
    }
    char *wide = SDL_iconv_string("UTF-16LE", "UTF-8", line, (size_t)(end - line));
    SDL_free(line);
    return (wchar_t *)wide;
}

/* Returns 0 or a Windows error code. */
static DWORD spawn(HANDLE *process, const char *const *arguments, HANDLE input, HANDLE output) {
    wchar_t *line = make_command_line(arguments);
    if (!line) return ERROR_NOT_ENOUGH_MEMORY;
    SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = input,
        .hStdOutput = output,
        .hStdError = output,
    };
    PROCESS_INFORMATION started;
    DWORD cause = 0;
    if (CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW,
                       NULL, NULL, &startup, &started)) {
        join_job(started.hProcess);
        CloseHandle(started.hThread);
        *process = started.hProcess;
    } else {
        cause = GetLastError();
    }
    SDL_free(line);
    return cause;
}

static void close_if_open(HANDLE handle) {
    if (handle) CloseHandle(handle);
}

bool child_start(Child *child, const char *const *arguments, Error *error) {
    HANDLE its_input = NULL, input = NULL, its_output = NULL, output = NULL, process = NULL;
    bool piped = CreatePipe(&its_input, &input, NULL, PIPE_BYTES) &&
                 CreatePipe(&output, &its_output, NULL, 0);
    DWORD cause = piped ? spawn(&process, arguments, its_input, its_output) : GetLastError();
    close_if_open(its_input);
    close_if_open(its_output);
    if (cause) {
        close_if_open(input);
        close_if_open(output);
        if (cause == ERROR_FILE_NOT_FOUND) return error_set(error, CHILD_NOT_FOUND);
        return error_set(error, "Windows error %lu", cause);
    }
    *child = (Child){.id = (intptr_t)process, .input = (intptr_t)input, .output = (intptr_t)output};
    return true;
}

size_t child_write(const Child *child, const void *bytes, size_t size) {
    DWORD count = (DWORD)SDL_min(size, PIPE_BYTES);
    return WriteFile((HANDLE)child->input, bytes, count, &count, NULL) ? count : 0;
}

size_t child_read(const Child *child, void *bytes, size_t size) {
    DWORD count = (DWORD)SDL_min(size, PIPE_BYTES);
    return ReadFile((HANDLE)child->output, bytes, count, &count, NULL) ? count : 0;
}

void child_kill(const Child *child) {
    TerminateProcess((HANDLE)child->id, 1);
}

void child_kill_all(void) {
    if (job) TerminateJobObject(job, 1);
}

int child_wait(const Child *child) {
    CloseHandle((HANDLE)child->input);
    WaitForSingleObject((HANDLE)child->id, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess((HANDLE)child->id, &status);
    return (int)SDL_min(status, (DWORD)SDL_MAX_SINT32);
}

void child_close(const Child *child) {
    CloseHandle((HANDLE)child->output);
    CloseHandle((HANDLE)child->id);
}
