/* The one way in which the program writes a file, so that it never loses one of the user's.
 *
 *     output_open     finds out what is there
 *     output_check    fails now if committing would fail later
 *     output_stream   write
 *     output_commit   puts the file in place
 *     output_close    throws away whatever was not committed
 *
 * A file is written in a hidden scratch folder beside its place, and then renamed, so a failure or
 * a kill leaves the earlier one whole. Each scratch folder is locked while its owner lives, which
 * is how a later run knows those that a kill has left, and removes them. */
#pragma once

#include "base/file.h"

typedef struct {
    char folder[PATH_CAPACITY]; /* empty if there is none */
    FILE *lock;
} Scratch;

/* On the same disk as `neighbour`, which a message names. */
bool scratch_open(Scratch *scratch, const char *neighbour, Error *error);
/* Removes it, with all that it holds. */
void scratch_close(Scratch *scratch);

typedef struct {
    const char *noun; /* for messages */
    /* Whether this program wrote the file, and so may replace it. NULL is for files that are read
     * first and written back with all that they held. */
    bool (*is_ours)(const char *path);
    /* Where there is no earlier file to lose, it is written in place, for others to follow. */
    bool is_live;
} OutputKind;

/* All zeros is closed. */
typedef struct {
    const OutputKind *kind;
    const char *name;         /* for messages */
    char path[PATH_CAPACITY]; /* where its links lead */
    FileInfo earlier;         /* what was there */
    bool is_direct;           /* a pipe, a device or a descriptor, which is only ever written to */
    FILE *stream;
    Scratch scratch;
} Output;

/* "-" is standard output. `path` and `kind` must outlive the output. Close it even if this fails.
 */
bool output_open(Output *output, const char *path, const OutputKind *kind, Error *error);
/* Fails unless the place can be written, and holds nothing that must be kept. */
bool output_check(Output *output, Error *error);
/* The same stream each time; NULL on failure. */
FILE *output_stream(Output *output, Error *error);
bool output_write(Output *output, const void *bytes, size_t size, Error *error);
/* For what another program writes: the path of a file in the scratch folder. That called
 * OUTPUT_RESULT is the one that is committed. */
#define OUTPUT_RESULT "result"
bool output_scratch_file(Output *output, const char *name, char path[PATH_CAPACITY], Error *error);
/* Ends the writing, and reports any of it that failed. */
bool output_finish(Output *output, Error *error);
bool output_commit(Output *output, Error *error);
void output_close(Output *output);

/* Part of output_check, and of output_commit. */
bool output_may_replace(const char *path, const char *name, const OutputKind *kind, Error *error);
/* Whether committing would take the place of a file with something in it. */
bool output_replaces(const Output *output);
/* All of the steps, for a small file. */
bool output_save(const char *path, const OutputKind *kind, const void *bytes, size_t size,
                 Error *error);
/* For an `is_ours`. */
bool output_starts_with(const char *path, const char *text);
