#include "platform/process.h"

#include "platform/child.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

struct Process {
    Child child;
    SDL_Thread *listener;
    char name[64];
    char said[512]; /* the start of its output, since the first complaint names the cause */
};

/* Reads to the end, because a program whose output nobody reads stops when the pipe is full. */
static int listen_to_child(void *data) {
    Process *process = data;
    char text[256];
    size_t count;
    while ((count = child_read(&process->child, text, sizeof text - 1)) > 0) {
        text[count] = '\0';
        SDL_strlcat(process->said, text, sizeof process->said);
    }
    return 0;
}

static int wait_for_end(Process *process) {
    int status = child_wait(&process->child);
    SDL_WaitThread(process->listener, NULL);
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
        process->listener = SDL_CreateThread(listen_to_child, "process output", process);
        if (process->listener) return process;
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
        trim_end(process->said);
        error_set(error, "%s failed (%s %d)%s%s", process->name,
                  status < 0 ? "signal" : "exit status", abs(status), process->said[0] ? ": " : "",
                  process->said);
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
