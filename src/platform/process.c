#include "platform/process.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOT_FOUND "it is not installed, or not on PATH"

enum { READ_END, WRITE_END, PIPE_BYTES = 1 << 20 };

#ifndef _WIN32
/* --- POSIX */

#include <signal.h>
#include <sys/wait.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef pid_t Child;

enum { CHILD_CAPACITY = 8 };

static volatile pid_t running[CHILD_CAPACITY];

/* A child that inherited our end of its input would wait for ever. */
static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return false;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return true;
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

static void replace_running(pid_t from, pid_t to) {
    for (int i = 0; i < CHILD_CAPACITY; i++) {
        if (running[i] != from) continue;
        running[i] = to;
        return;
    }
}

/* The error holds only the cause. A program that starts closes the report's pipe without a word. */
static bool child_start(Child *child, const char *const *arguments, int input, int output,
                        Error *error) {
    /* Otherwise writing to a child that has failed would end this program without a word. */
    (void)signal(SIGPIPE, SIG_IGN);
    int report[2];
    if (!open_pipe(report)) return error_set(error, "%s", strerror(errno));
    *child = fork();
    if (*child == 0) become_child(arguments, input, output, report[WRITE_END]);
    int cause = *child < 0 ? errno : 0;
    close(report[WRITE_END]);
    if (*child > 0 && read(report[READ_END], &cause, sizeof cause) > 0) waitpid(*child, NULL, 0);
    close(report[READ_END]);
    if (cause) return error_set(error, "%s", cause == ENOENT ? NOT_FOUND : strerror(cause));
    replace_running(0, *child);
    return true;
}

static void child_kill(Child child) {
    /* The whole group, since the program may be a script that started the real one. */
    kill(-child, SIGKILL);
}

void process_kill_all(void) {
    for (int i = 0; i < CHILD_CAPACITY; i++) {
        pid_t id = running[i];
        if (id) child_kill(id);
    }
}

/* Returns the exit status, or minus the signal that ended it. */
static int child_wait(Child child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    replace_running(child, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

#else
/* --- Windows: the same functions. */

#include <windows.h>

typedef HANDLE Child;

static bool open_pipe(int ends[2]) {
    return _pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) == 0;
}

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

static HANDLE inheritable(int descriptor) {
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor);
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

static bool child_start(Child *child, const char *const *arguments, int input, int output,
                        Error *error) {
    wchar_t *line = make_command_line(arguments);
    if (!line) return error_set(error, "out of memory");
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = inheritable(input),
        .hStdOutput = inheritable(output),
        .hStdError = inheritable(output),
    };
    PROCESS_INFORMATION started;
    bool ok =
        CreateProcessW(NULL, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW,
                       NULL, NULL, &startup, &started);
    DWORD cause = GetLastError();
    SDL_free(line);
    if (!ok && cause == ERROR_FILE_NOT_FOUND) return error_set(error, NOT_FOUND);
    if (!ok) return error_set(error, "Windows error %lu", cause);
    join_job(started.hProcess);
    CloseHandle(started.hThread);
    *child = started.hProcess;
    return true;
}

static void child_kill(Child child) {
    TerminateProcess(child, 1);
}

void process_kill_all(void) {
    if (job) TerminateJobObject(job, 1);
}

static int child_wait(Child child) {
    WaitForSingleObject(child, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child, &status);
    CloseHandle(child);
    return (int)SDL_min(status, (DWORD)SDL_MAX_SINT32);
}
#endif

/* --- Every system */

struct Process {
    Child child;
    int to_child, from_child; /* its standard input; its standard output and error together */
    SDL_Thread *reader;
    char name[64];
    char output[512]; /* the start of its output, since the first complaint names the cause */
};

/* Reads to the end, because a program whose output nobody reads stops when the pipe is full. */
static int read_output(void *data) {
    Process *process = data;
    for (char text[256];;) {
        ssize_t count = read(process->from_child, text, sizeof text - 1);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return 0;
        text[count] = '\0';
        SDL_strlcat(process->output, text, sizeof process->output);
    }
}

static void close_if_open(int descriptor) {
    if (descriptor >= 0) close(descriptor);
}

static bool start_with_pipes(Process *process, const char *const *arguments, Error *error) {
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    bool started =
        open_pipe(input) && open_pipe(output)
            ? child_start(&process->child, arguments, input[READ_END], output[WRITE_END], error)
            : error_set(error, "%s", strerror(errno));
    close_if_open(input[READ_END]);
    close_if_open(output[WRITE_END]);
    process->to_child = input[WRITE_END];
    process->from_child = output[READ_END];
    if (started) return true;
    close_if_open(process->to_child);
    close_if_open(process->from_child);
    return false;
}

static int wait_for_end(Process *process) {
    close(process->to_child);
    int status = child_wait(process->child);
    SDL_WaitThread(process->reader, NULL);
    close(process->from_child);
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
    } else if (!start_with_pipes(process, arguments, error)) {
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
        ssize_t count =
            write(process->to_child, (const char *)bytes + done, SDL_min(size - done, PIPE_BYTES));
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        done += (size_t)count;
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
    child_kill(process->child);
    wait_for_end(process);
    free(process);
}
