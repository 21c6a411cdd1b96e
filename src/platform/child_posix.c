#include "platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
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

bool child_start(Child *child, const char *const *arguments, Error *error) {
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

size_t child_write(const Child *child, const void *bytes, size_t size) {
    ssize_t count;
    do count = write((int)child->input, bytes, size);
    while (count < 0 && errno == EINTR);
    return count < 0 ? 0 : (size_t)count;
}

size_t child_read(const Child *child, void *bytes, size_t size) {
    ssize_t count;
    do count = read((int)child->output, bytes, size);
    while (count < 0 && errno == EINTR);
    return count < 0 ? 0 : (size_t)count;
}

void child_kill(const Child *child) {
    /* The whole group, since the program may be a script that started the real one. */
    kill(-(pid_t)child->id, SIGKILL);
}

void child_kill_all(void) {
    for (int i = 0; i < CHILD_CAPACITY; i++) {
        pid_t id = running[i];
        if (id) kill(-id, SIGKILL);
    }
}

int child_wait(const Child *child) {
    close((int)child->input);
    int status = 0;
    while (waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR) {
    }
    replace_running((pid_t)child->id, 0);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void child_close(const Child *child) {
    close((int)child->output);
}
