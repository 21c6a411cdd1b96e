#include "asset/model/assimp/import.h"

#include "asset/model/file_search.h"
#include "base/file.h"

#include <SDL_stdinc.h>
#include <assimp/cfileio.h>
#include <assimp/postprocess.h>
#include <stdlib.h>
#include <string.h>

struct AssimpFunctions assimp;
static Library library = {
    .name = "assimp",
    .files = (const char *const[]){ASSIMP_LIBRARY, NULL},
    .symbols = (const char *const[]){ASSIMP_FUNCTIONS(LIBRARY_NAME) NULL},
    .pointers = &assimp,
};

/* assimp never touches the disk. It knows the model as "*" and an extension, which picks its
 * reader, and asks for every other file by the name that the model gives. */
#define PLACEHOLDER "*"

typedef struct {
    struct aiFileIO io;
    const ModelFile *file;
    const FileBytes *contents;
    const char *placeholder;
    FileSearch search;
    ShownName last_opened; /* besides the model; empty if there was none */
    Error problem;         /* with the first file that was asked for since; or empty */
} FileSystem;

typedef struct {
    struct aiFile file;
    FileBytes contents;
    size_t position;
    bool owns_contents;
} Stream;

static size_t stream_read(struct aiFile *file, char *buffer, size_t size, size_t count) {
    Stream *stream = (Stream *)file;
    size_t available = size ? (stream->contents.size - stream->position) / size : 0;
    if (count > available) count = available;
    if (count) memcpy(buffer, stream->contents.bytes + stream->position, size * count);
    stream->position += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *file) {
    return ((Stream *)file)->position;
}

static size_t stream_size(struct aiFile *file) {
    return ((Stream *)file)->contents.size;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    if (origin == aiOrigin_CUR) offset += stream_tell(file);
    if (origin == aiOrigin_END) offset += stream_size(file);
    if (offset > stream_size(file)) return aiReturn_FAILURE;
    ((Stream *)file)->position = offset;
    return aiReturn_SUCCESS;
}

/* For SDL_free(). When an OBJ's materials are not where it says, assimp tries the model's own name.
 */
static char *real_name(const FileSystem *system, const char *name) {
    if (strcmp(name, PLACEHOLDER ".mtl") != 0) return name_decode(name);
    const char *model = path_name(system->file->path);
    char *text;
    int stem = (int)(path_extension(model) - model);
    return SDL_asprintf(&text, "%.*s.mtl", stem, model) < 0 ? NULL : text;
}

/* A glTF's buffer, or an OBJ's materials. */
static bool read_named_file(FileSystem *system, const char *name, FileBytes *contents) {
    char *wanted = real_name(system, name);
    char *found = wanted ? file_search_find(&system->search, wanted, FILE_ROLE_DATA) : NULL;
    char path[PATH_CAPACITY];
    Error cause;
    bool ok = found && path_beside(system->file->path, found, path, &cause) &&
              model_file_read(contents, path, &cause) &&
              (system->file->format != MODEL_FORMAT_OBJ || obj_prepare_materials(contents, &cause));
    if (ok) {
        system->last_opened = name_show(found);
        system->problem.message[0] = 0;
    } else if (!system->problem.message[0]) {
        error_set(&system->problem, "\"%s\"%s%s", name_show(name).text,
                  found ? ": " : " was not found", found ? cause.message : "");
    }
    SDL_free(wanted);
    free(found);
    return ok;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    Stream *stream = (Stream *)file;
    if (stream->owns_contents) SDL_free(stream->contents.bytes);
    free(stream);
}

static struct aiFile *open_file(struct aiFileIO *io, const char *name, const char *mode) {
    FileSystem *system = (FileSystem *)io;
    Stream *stream = mode[0] == 'r' ? calloc(1, sizeof *stream) : NULL;
    if (!stream) return NULL;
    stream->file = (struct aiFile){.ReadProc = stream_read,
                                   .TellProc = stream_tell,
                                   .FileSizeProc = stream_size,
                                   .SeekProc = stream_seek};
    stream->owns_contents = strcmp(name, system->placeholder) != 0;
    if (!stream->owns_contents) stream->contents = *system->contents;
    if (!stream->owns_contents || read_named_file(system, name, &stream->contents))
        return &stream->file;
    close_file(io, &stream->file);
    return NULL;
}

static bool explain_failure(const Import *import, const FileSystem *system, Error *error) {
    const char *message = assimp.aiGetErrorString();
    if (import->file->format == MODEL_FORMAT_GLTF && system->problem.message[0])
        return error_set(error, "its buffer %s", system->problem.message);
    /* It drops faces that have one, and then complains if none is left. */
    if (strstr(message, "has no faces"))
        return error_set(error, "a mesh has no faces, or an index out of range in every one");
    if (import->gltf.needs_draco && strstr(message, "not supported"))
        return error_set(error, "it needs Draco compression, which this assimp was built without; "
                                "export it without");
    if (system->last_opened.text[0] &&
        (strstr(message, "byteLength exceeds") || strstr(message, "while reading referenced")))
        return error_set(error, "its buffer \"%s\" is cut off", system->last_opened.text);
    char shown[256];
    SDL_utf8strlcpy(shown, message, sizeof shown);
    for (char *at = shown; *at; at++)
        if ((uint8_t)*at < ' ') *at = ' ';
    return error_set(error, "the file is damaged: %s", shown);
}

/* Returns the name for assimp to know it by, or NULL. */
static const char *prepare(Import *import, FileBytes *contents, Error *error) {
    switch (import->file->format) {
    case MODEL_FORMAT_OBJ: return obj_prepare(contents, error) ? PLACEHOLDER ".obj" : NULL;
    case MODEL_FORMAT_STL:
        return stl_prepare(contents, &import->stl, error) ? PLACEHOLDER ".stl" : NULL;
    default:
        if (!gltf_prepare(contents, &import->gltf, error)) return NULL;
        return import->gltf.is_binary ? PLACEHOLDER ".glb" : PLACEHOLDER ".gltf";
    }
}

bool assimp_import(ModelFile *file, FileBytes *contents, Error *error) {
    Import import = {.file = file, .error = error};
    const char *placeholder = prepare(&import, contents, error);
    if (!placeholder || !library_open(&library, error)) return false;
    FileSystem system = {.io = {.OpenProc = open_file, .CloseProc = close_file},
                         .file = file,
                         .contents = contents,
                         .placeholder = placeholder,
                         .search = {.model_path = file->path, .follows_paths = true}};
    unsigned steps = file->format == MODEL_FORMAT_OBJ ? aiProcess_Triangulate : 0;
    import.scene = assimp.aiImportFileEx(placeholder, steps, &system.io);
    file_search_free(&system.search);
    if (!import.scene) return explain_failure(&import, &system, error);

    if (file->format == MODEL_FORMAT_OBJ && system.problem.message[0])
        model_file_warn(file, "its material library %s", system.problem.message);
    file->model.y_is_up = file->format != MODEL_FORMAT_STL;
    file->model.z_is_front = file->format == MODEL_FORMAT_GLTF;
    bool ok = convert_scene(&import);
    assimp.aiReleaseImport(import.scene);
    return ok;
}
