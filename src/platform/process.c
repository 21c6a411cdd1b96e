#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*): for F_SETPIPE_SZ */
#include "platform/process.h"

#include "base/array.h"
#include "platform/threads.h"

#include <SDL.h>
#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NOT_FOUND "it is not installed, or not on PATH"

enum { READ_END, WRITE_END, PIPE_BYTES = 1 << 20 };

typedef struct {
    int input, output, messages; /* the child's ends of its pipes */
    bool gives_way;
} ChildDesc;

#ifndef _WIN32
/* --- POSIX */

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef pid_t Child;

enum { CHILD_CAPACITY = 32, LEISURELY_NICENESS = 10 };

static _Atomic pid_t running[CHILD_CAPACITY];

/* A child that inherited our end of its input would wait for ever. */
static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return false;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return true;
}

/* Video goes through the usual 64 kB at the cost of a switch between the programs for each. */
static void widen_pipe(int end) {
#ifdef F_SETPIPE_SZ
    fcntl(end, F_SETPIPE_SZ, PIPE_BYTES);
#endif
    (void)end;
}

static _Noreturn void become_child(const char *const *arguments, ChildDesc desc, int report) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* elsewhere, it ends when it finds its input closed */
#endif
    if (desc.gives_way) setpriority(PRIO_PROCESS, 0, LEISURELY_NICENESS);
    dup2(desc.input, STDIN_FILENO);
    dup2(desc.output, STDOUT_FILENO);
    dup2(desc.messages, STDERR_FILENO);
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
static bool child_start(Child *child, const char *const *arguments, ChildDesc desc, Error *error) {
    /* Otherwise writing to a child that has failed would end this program without a word. */
    (void)signal(SIGPIPE, SIG_IGN);
    int report[2];
    if (!open_pipe(report)) return error_set(error, "%s", strerror(errno));
    widen_pipe(desc.input);
    widen_pipe(desc.output);
    *child = fork();
    if (*child == 0) become_child(arguments, desc, report[WRITE_END]);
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

static bool child_start(Child *child, const char *const *arguments, ChildDesc desc, Error *error) {
    wchar_t *line = make_command_line(arguments);
    if (!line) return error_set(error, "out of memory");
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = inheritable(desc.input),
        .hStdOutput = inheritable(desc.output),
        .hStdError = inheritable(desc.messages),
    };
    PROCESS_INFORMATION started;
    DWORD flags = CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW |
                  (desc.gives_way ? BELOW_NORMAL_PRIORITY_CLASS : 0);
    bool ok = CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, NULL, NULL, &startup, &started);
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

enum { LINE_BYTES = 512 };

struct Process {
    Child child;
    int input, output, messages; /* our ends of its pipes; `output` is -1 but for a source */
    char name[64];

    SDL_Thread *reader;
    char first_messages[LINE_BYTES]; /* since the first complaint names the cause */
    SDL_SpinLock last_line_lock;
    char last_line[LINE_BYTES];
    atomic_bool has_ended;
};

static size_t read_some(int descriptor, void *bytes, size_t size) {
    ssize_t count;
    do count = read(descriptor, bytes, SDL_min(size, PIPE_BYTES));
    while (count < 0 && errno == EINTR);
    return count > 0 ? (size_t)count : 0;
}

static void note_line(Process *process, const char *line, size_t length) {
    if (length == 0) return;
    SDL_AtomicLock(&process->last_line_lock);
    (void)snprintf(process->last_line, LINE_BYTES, "%.*s", (int)length, line);
    SDL_AtomicUnlock(&process->last_line_lock);
}

/* Reads to the end, because a program whose output nobody reads stops when the pipe is full. */
static int read_messages(void *data) {
    Process *process = data;
    char text[256], line[LINE_BYTES - 1];
    for (size_t count, length = 0; (count = read_some(process->messages, text, sizeof text - 1));) {
        text[count] = '\0';
        SDL_strlcat(process->first_messages, text, LINE_BYTES);
        for (size_t i = 0; i < count; i++) {
            if (text[i] == '\n' || text[i] == '\r') {
                note_line(process, line, length);
                length = 0;
            } else if (length < sizeof line) {
                line[length++] = text[i];
            }
        }
    }
    process->has_ended = true;
    return 0;
}

static void close_all(int a, int b, int c) {
    if (a >= 0) close(a);
    if (b >= 0) close(b);
    if (c >= 0) close(c);
}

static bool start_with_pipes(Process *process, const char *const *arguments, ProcessKind kind,
                             Error *error) {
    /* One at a time, or a child could inherit the pipes that another thread has just opened. */
    static SDL_SpinLock starting;
    int input[2] = {-1, -1}, output[2] = {-1, -1}, messages[2] = {-1, -1};
    bool is_source = kind == PROCESS_SOURCE;
    SDL_AtomicLock(&starting);
    bool has_pipes = open_pipe(input) && open_pipe(messages) && (!is_source || open_pipe(output));
    ChildDesc desc = {input[READ_END], (is_source ? output : messages)[WRITE_END],
                      messages[WRITE_END], .gives_way = kind == PROCESS_LEISURELY};
    bool started = has_pipes ? child_start(&process->child, arguments, desc, error)
                             : error_set(error, "%s", strerror(errno));
    close_all(input[READ_END], output[WRITE_END], messages[WRITE_END]);
    SDL_AtomicUnlock(&starting);
    process->input = input[WRITE_END];
    process->output = output[READ_END];
    process->messages = messages[READ_END];
    if (!started) close_all(process->input, process->output, process->messages);
    return started;
}

static int wait_for_end(Process *process) {
    close_all(process->input, process->output, -1);
    int status = child_wait(process->child);
    SDL_WaitThread(process->reader, NULL);
    close(process->messages);
    return status;
}

static void trim_end(char *text) {
    for (size_t end = strlen(text); end > 0 && SDL_isspace((unsigned char)text[end - 1]); end--)
        text[end - 1] = '\0';
}

Process *process_start(const char *const *arguments, ProcessKind kind, Error *error) {
    Process *process = calloc(1, sizeof *process);
    if (!process) {
        error_set(error, "out of memory");
    } else if (!start_with_pipes(process, arguments, kind, error)) {
        free(process);
    } else {
        SDL_strlcpy(process->name, arguments[0], sizeof process->name);
        process->reader = thread_start(read_messages, "process output", process);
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
            write(process->input, (const char *)bytes + done, SDL_min(size - done, PIPE_BYTES));
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        done += (size_t)count;
    }
    return true;
}

size_t process_read(Process *process, void *bytes, size_t size) {
    size_t done = 0;
    for (size_t count = 1; count > 0 && done < size; done += count)
        count = read_some(process->output, (char *)bytes + done, size - done);
    return done;
}

bool process_has_ended(Process *process) {
    return process->has_ended;
}

void process_last_line(Process *process, Error *line) {
    SDL_AtomicLock(&process->last_line_lock);
    error_set(line, "%s", process->last_line);
    SDL_AtomicUnlock(&process->last_line_lock);
}

static bool check_status(const Process *process, int status, Error *error) {
    const char *said = process->first_messages;
    return status == 0 ||
           error_set(error, "%s failed (%s %d)%s%s", process->name,
                     status < 0 ? "signal" : "exit status", abs(status), *said ? ": " : "", said);
}

bool process_finish(Process *process, Error *error) {
    int status = wait_for_end(process);
    trim_end(process->first_messages);
    bool succeeded = check_status(process, status, error);
    free(process);
    return succeeded;
}

bool process_finish_strictly(Process *process, Error *error) {
    int status = wait_for_end(process);
    const char *said = process->first_messages;
    bool succeeded = *said ? error_set(error, "%.*s", (int)strcspn(said, "\r\n"), said)
                           : check_status(process, status, error);
    free(process);
    return succeeded;
}

void process_interrupt(Process *process) {
    if (process) child_kill(process->child);
}

void process_kill(Process *process) {
    if (!process) return;
    child_kill(process->child);
    wait_for_end(process);
    free(process);
}

/* --- Arguments */

/* Takes the string at the end of the used text as the next argument. */
static void take_argument(Arguments *arguments) {
    const char *argument = arguments->text + arguments->used;
    arguments->used += strlen(argument) + 1;
    arguments->list[arguments->count++] = argument;
    assert(arguments->used < sizeof arguments->text &&
           arguments->count < ARRAY_COUNT(arguments->list));
}

void arguments_add(Arguments *arguments, const char *format, ...) {
    char *words = arguments->text + arguments->used;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words, sizeof arguments->text - arguments->used, format, values);
    va_end(values);
    for (char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        *space = '\0';
        take_argument(arguments);
    }
    take_argument(arguments);
}

void arguments_add_one(Arguments *arguments, const char *prefix, const char *rest) {
    (void)snprintf(arguments->text + arguments->used, sizeof arguments->text - arguments->used,
                   "%s%s", prefix, rest);
    take_argument(arguments);
}
