/* Writes small 3DS files into memory. Every function ends the chunks that it begins. */
#pragma once

#include "asset/model/model_file.h"
#include "unit.h"

#include <string.h>

typedef struct {
    uint8_t bytes[1 << 16];
    size_t size, starts[8];
    int depth;
} Writer;

typedef struct {
    const vec3s *positions;
    const int (*faces)[3];
    int position_count, face_count;
    const vec2s *uvs;
    const uint32_t *groups;
    const char *const *materials; /* for each face; NULL is none */
} MeshDesc;

static inline void put_number(Writer *writer, uint32_t number, int size) {
    for (int i = 0; i < size; i++) writer->bytes[writer->size++] = (uint8_t)(number >> 8 * i);
}

static inline void put_floats(Writer *writer, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        put_number(writer, bits, 4);
    }
}

static inline void put_name(Writer *writer, const char *name) {
    do put_number(writer, (uint8_t)*name, 1);
    while (*name++);
}

static inline void begin(Writer *writer, uint32_t kind) {
    writer->starts[writer->depth++] = writer->size;
    put_number(writer, kind, 2);
    put_number(writer, 0, 4);
}

static inline void end(Writer *writer) {
    size_t size = writer->size, start = writer->starts[--writer->depth];
    writer->size = start + 2;
    put_number(writer, (uint32_t)(size - start), 4);
    writer->size = size;
}

static inline void put_float_chunk(Writer *writer, uint32_t kind, const float *values, int count) {
    begin(writer, kind);
    put_floats(writer, values, count);
    end(writer);
}

static inline void put_name_chunk(Writer *writer, uint32_t kind, const char *name) {
    begin(writer, kind);
    put_name(writer, name);
    end(writer);
}

static inline void put_faces(Writer *writer, const MeshDesc *mesh) {
    begin(writer, 0x4120);
    put_number(writer, mesh->face_count, 2);
    for (int i = 0; i < mesh->face_count * 4; i++)
        put_number(writer, i % 4 < 3 ? mesh->faces[i / 4][i % 4] : 0, 2);
    for (int face = 0; mesh->materials && face < mesh->face_count; face++) {
        if (!mesh->materials[face]) continue;
        begin(writer, 0x4130);
        put_name(writer, mesh->materials[face]);
        put_number(writer, 1, 2);
        put_number(writer, face, 2);
        end(writer);
    }
    if (mesh->groups) {
        begin(writer, 0x4150);
        for (int face = 0; face < mesh->face_count; face++)
            put_number(writer, mesh->groups[face], 4);
        end(writer);
    }
    end(writer);
}

/* It is called "mesh". */
static inline void put_mesh(Writer *writer, const MeshDesc *mesh) {
    begin(writer, 0x4000);
    put_name(writer, "mesh");
    begin(writer, 0x4100);
    begin(writer, 0x4110);
    put_number(writer, mesh->position_count, 2);
    for (int i = 0; i < mesh->position_count; i++) put_floats(writer, mesh->positions[i].raw, 3);
    end(writer);
    if (mesh->uvs) {
        begin(writer, 0x4140);
        put_number(writer, mesh->position_count, 2);
        for (int i = 0; i < mesh->position_count; i++) put_floats(writer, mesh->uvs[i].raw, 2);
        end(writer);
    }
    put_faces(writer, mesh);
    end(writer);
    end(writer);
}

/* The one writer, inside the editor chunk of a new file. */
static inline Writer *begin_file(void) {
    static Writer writer;
    writer.size = 0;
    writer.depth = 0;
    begin(&writer, 0x4D4D);
    begin(&writer, 0x3D3D);
    return &writer;
}

/* Ends the file, and reads it. */
static inline ModelFile read_back(Writer *writer) {
    while (writer->depth) end(writer);
    ModelFile file;
    Error error;
    if (!model_file_decode_3ds(&file, writer->bytes, writer->size, "test", &error))
        fail_msg("%s", error.message);
    return file;
}
