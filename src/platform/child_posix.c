#include "platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END };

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

static int spawn(pid_t *id, const char *const *arguments, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int cause =
        posix_spawnp(id, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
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

int child_wait(const Child *child) {
    close((int)child->input);
    int status = 0;
    while (waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void child_close(const Child *child) {
    close((int)child->output);
}
