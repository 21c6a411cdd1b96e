#include "platform/process.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* Process id and file descriptors, or Windows handles. */
typedef struct {
    intptr_t id;
    intptr_t input;
    intptr_t output; /* standard output and standard error together */
} Child;

#define CHILD_NOT_FOUND "it is not installed, or not on PATH"

#ifndef _WIN32
/* --- POSIX */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { READ_END, WRITE_END };
enum { CHILD_CAPACITY = 8 };

static volatile pid_t running[CHILD_CAPACITY];

/* Returns 0 or an errno. A child that inherited our end of its input would wait for ever. */
static int open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return errno;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return 0;
}

static void close_if_open(int descriptor) {
    if (descriptor >= 0) close(descriptor);
}

static _Noreturn void become_child(const char *const *arguments, int input, int output,
                                   int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* elsewhere, it ends when it finds its input closed */
#endif
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execvp(arguments[0], (char *const *)arguments);
    int cause = errno;
    _exit(write(report, &cause, sizeof cause) < 0);
}

/* Returns 0 or an errno. A program that starts closes the report's pipe without a word. */
static int spawn(pid_t *id, const char *const *arguments, int input, int output) {
    int report[2], cause = open_pipe(report);
    if (cause) return cause;
    *id = fork();
    if (*id == 0) become_child(arguments, input, output, report[WRITE_END]);
    if (*id < 0) cause = errno;
    close(report[WRITE_END]);
    if (*id > 0 && read(report[READ_END], &cause, sizeof cause) > 0) waitpid(*id, NULL, 0);
    close(report[READ_END]);
    return cause;
}

static void replace_running(pid_t from, pid_t to) {
    for (int i = 0; i < CHILD_CAPACITY; i++) {
        if (running[i] != from) continue;
        running[i] = to;
        return;
    }
}

/* The error holds only the cause. */
static bool child_start(Child *child, const char *const *arguments, Error *error) {
    /* Otherwise writing to a child that has failed would end this program without a word. */
    (void)signal(SIGPIPE, SIG_IGN);

    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;
    int cause = open_pipe(input);
    if (!cause) cause = open_pipe(output);
    if (!cause) cause = spawn(&id, arguments, input[READ_END], output[WRITE_END]);
    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    if (cause) {
        close_if_open(input[WRITE_END]);
        close_if_open(output[READ_END]);
        return error_set(error, "%s", cause == ENOENT ? CHILD_NOT_FOUND : strerror(cause));
    }
    replace_running(0, id);
    *child = (Child){.id = id, .input = input[WRITE_END], .output = output[READ_END]};
    return true;
}

/* This and child_read wait, and return how many bytes they moved: 0 once the other end is closed.
 */
static size_t child_write(const Child *child, const void *bytes, size_t size) {
    ssize_t count;
    do count = write((int)child->input, bytes, size);
    while (count < 0 && errno == EINTR);
    return count < 0 ? 0 : (size_t)count;
}

static size_t child_read(const Child *child, void *bytes, size_t size) {
    ssize_t count;
    do count = read((int)child->output, bytes, size);
    while (count < 0 && errno == EINTR);
    return count < 0 ? 0 : (size_t)count;
}

static void child_kill(const Child *child) {
    /* The whole group, since the program may be a script that started the real one. */
    kill(-(pid_t)child->id, SIGKILL);
}

void process_kill_all(void) {
    for (int i = 0; i < CHILD_CAPACITY; i++) {
        pid_t id = running[i];
        if (id) kill(-id, SIGKILL);
    }
}

/* Closes the input first. Returns the exit status, or minus the signal that ended it. */
static int child_wait(const Child *child) {
    close((int)child->input);
    int status = 0;
    while (waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR) {
    }
    replace_running((pid_t)child->id, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

/* After child_wait and the last child_read. */
static void child_close(const Child *child) {
    close((int)child->output);
}

#else
/* --- Windows: the same functions. */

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

static bool child_start(Child *child, const char *const *arguments, Error *error) {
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

static size_t child_write(const Child *child, const void *bytes, size_t size) {
    DWORD count = (DWORD)SDL_min(size, PIPE_BYTES);
    return WriteFile((HANDLE)child->input, bytes, count, &count, NULL) ? count : 0;
}

static size_t child_read(const Child *child, void *bytes, size_t size) {
    DWORD count = (DWORD)SDL_min(size, PIPE_BYTES);
    return ReadFile((HANDLE)child->output, bytes, count, &count, NULL) ? count : 0;
}

static void child_kill(const Child *child) {
    TerminateProcess((HANDLE)child->id, 1);
}

void process_kill_all(void) {
    if (job) TerminateJobObject(job, 1);
}

static int child_wait(const Child *child) {
    CloseHandle((HANDLE)child->input);
    WaitForSingleObject((HANDLE)child->id, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess((HANDLE)child->id, &status);
    return (int)SDL_min(status, (DWORD)SDL_MAX_SINT32);
}

static void child_close(const Child *child) {
    CloseHandle((HANDLE)child->output);
    CloseHandle((HANDLE)child->id);
}
#endif

/* --- Every system */

struct Process {
    Child child;
    SDL_Thread *reader;
    char name[64];
    char output[512]; /* the start of its output, since the first complaint names the cause */
};

/* Reads to the end, because a program whose output nobody reads stops when the pipe is full. */
static int read_output(void *data) {
    Process *process = data;
    char text[256];
    size_t count;
    while ((count = child_read(&process->child, text, sizeof text - 1)) > 0) {
        text[count] = '\0';
        SDL_strlcat(process->output, text, sizeof process->output);
    }
    return 0;
}

static int wait_for_end(Process *process) {
    int status = child_wait(&process->child);
    SDL_WaitThread(process->reader, NULL);
    child_close(&process->child);
    return status;
}

static void trim_end(char *text) {
    for (size_t end = strlen(text); end > 0 && SDL_isspace((unsigned char)text[end - 1]); end--)
        text[end - 1] = '\0';
}

Process *process_start(const char *const *arguments, Error *error) {
    Process *process = calloc(1, sizeof *process);
    if (!process) {
        error_set(error, "out of memory");
    } else if (!child_start(&process->child, arguments, error)) {
        free(process);
    } else {
        SDL_strlcpy(process->name, arguments[0], sizeof process->name);
        process->reader = SDL_CreateThread(read_output, "process output", process);
        if (process->reader) return process;
        error_set(error, "%s", SDL_GetError());
        process_kill(process);
    }
    error_set(error, "cannot start %s: %s", arguments[0], error->message);
    return NULL;
}

bool process_write(Process *process, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t count = child_write(&process->child, (const char *)bytes + done, size - done);
        if (count == 0) return false;
        done += count;
    }
    return true;
}

bool process_finish(Process *process, Error *error) {
    int status = wait_for_end(process);
    if (status != 0) {
        trim_end(process->output);
        error_set(error, "%s failed (%s %d)%s%s", process->name,
                  status < 0 ? "signal" : "exit status", abs(status),
                  process->output[0] ? ": " : "", process->output);
    }
    free(process);
    return status == 0;
}

void process_kill(Process *process) {
    if (!process) return;
    child_kill(&process->child);
    wait_for_end(process);
    free(process);
}
