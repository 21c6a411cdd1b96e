#include "render/structures/structures.h"

#include "gfx/driver.h"
#include "render/structures/stream.h"

#include <stdlib.h>

/* No wave uncovers or covers more of a structure than this, in metres. */
#define WAVE_REACH 0.11f
/* A part's bevels are drawn where a pixel covers less than this, in metres. */
static const float bevel_pixel_sizes[QUALITY_COUNT] = {0, 0.0055f, 0.009f};
/* A reflection does without triangles narrower than the first, where a pixel covers the second. */
#define SLIVER_WIDTH 0.065f
#define BLURRED_PIXEL_SIZE 0.07f

#define FINISH_ATTRIBUTE(name, field, components)                                                  \
    { name, offsetof(StructureVertex, finish.field), components, GL_FLOAT, false }

static const VertexLayout structure_layout = {
    sizeof(StructureVertex),
    .attributes = {PER_VERTEX(StructureVertex, position), PER_VERTEX(StructureVertex, normal),
                   PER_VERTEX(StructureVertex, uv), FINISH_ATTRIBUTE("in_albedo", albedo, 3),
                   FINISH_ATTRIBUTE("in_finish", mossiness, 4)}};

static const VertexLayout stream_layout = {
    .instance_size = sizeof(StreamQuad),
    .attributes = {PER_INSTANCE(StreamQuad, from), PER_INSTANCE(StreamQuad, to),
                   PER_INSTANCE(StreamQuad, radii), PER_INSTANCE(StreamQuad, whiteness),
                   PER_INSTANCE(StreamQuad, opacity), PER_INSTANCE(StreamQuad, roundness)}};

enum { PROGRAM_STRUCTURE, PROGRAM_PLAIN, PROGRAM_STREAM, PROGRAM_COUNT };

const Program structures_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_STRUCTURE] = {"structure.vert", "structure.frag", &structure_layout,
                           .variants = ALSO_SUBMERGED},
    [PROGRAM_PLAIN] = {"plain_structure.vert", "plain_structure.frag", &structure_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_STREAM] = {"stream.vert", "stream.frag", &stream_layout, .variants = ALSO_SUBMERGED},
};

/* --- The grain, which stone, plaster and timber share */

enum { GRAIN_SIDE = 256, GRAIN_TEXELS = GRAIN_SIDE * GRAIN_SIDE };

/* Adds value noise that repeats, with this many cells each way. */
static void add_octave(float *field, int cells, float strength, Random *random) {
    float lattice[GRAIN_SIDE / 2][GRAIN_SIDE / 2];
    int span = GRAIN_SIDE / cells;
    for (int i = 0; i < cells * cells; i++)
        lattice[i / cells][i % cells] = random_between(random, -strength, strength);
    for (int y = 0; y < GRAIN_SIDE; y++) {
        const float *above = lattice[y / span], *below = lattice[(y / span + 1) % cells];
        float down = glm_smooth((float)(y % span) / (float)span);
        for (int cell = 0; cell < cells; cell++) {
            float left = glm_lerp(above[cell], below[cell], down);
            float right = glm_lerp(above[(cell + 1) % cells], below[(cell + 1) % cells], down);
            for (int x = 0; x < span; x++)
                *field++ += glm_lerp(left, right, glm_smooth((float)x / (float)span));
        }
    }
}

static uint8_t to_byte(float signed_value) {
    return (uint8_t)glm_clamp(128 + 127 * signed_value, 0, 255);
}

/* Red is the height, green and blue its slopes, and alpha broad patches. */
static void make_grain(Texture *grain) {
    struct {
        float heights[GRAIN_TEXELS], patches[GRAIN_TEXELS];
        uint8_t texels[GRAIN_TEXELS][4];
    } *work = calloc(1, sizeof *work);
    if (!work) return;
    Random random = random_seeded(1, STREAM_SCENERY);
    for (int cells = 4, octave = 0; cells < GRAIN_SIDE; cells *= 2, octave++) {
        add_octave(work->heights, cells, 0.4f * powf(0.76f, (float)octave), &random);
        add_octave(work->patches, cells, 0.55f * powf(0.66f, (float)octave), &random);
    }
    /* Stone splits along its layers, and so has steps in it. */
    for (int i = 0; i < GRAIN_TEXELS; i++) work->heights[i] += 0.05f * sinf(16 * work->patches[i]);
    for (int i = 0; i < GRAIN_TEXELS; i++) {
        float height = work->heights[i];
        work->texels[i][0] = to_byte(height);
        work->texels[i][1] = to_byte(4 * (work->heights[(i + 1) % GRAIN_TEXELS] - height));
        work->texels[i][2] = to_byte(4 * (work->heights[(i + GRAIN_SIDE) % GRAIN_TEXELS] - height));
        work->texels[i][3] = to_byte(work->patches[i]);
    }
    texture_create(grain, &(TextureDesc){GRAIN_SIDE, GRAIN_SIDE, FORMAT_RGBA8, true, true, true},
                   work->texels);
    driver_generate_mipmaps((uint8_t *)work->texels, GRAIN_SIDE, GRAIN_SIDE);
    /* In software a second mipmap level is dear, and on so fine a grain the join hardly shows. */
    if (driver_is_software())
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    free(work);
}

/* --- Building */

static void sculpt_level(Sculptor *sculptor) {
    static void (*const sculpt[])(Sculptor *, const Structure *) = {
        [STRUCTURE_STEPPING_STONE] = sculpt_stepping_stone,
        [STRUCTURE_BRIDGE] = sculpt_bridge,
        [STRUCTURE_JETTY] = sculpt_jetty,
        [STRUCTURE_BENCH] = sculpt_bench,
        [STRUCTURE_LANTERN] = sculpt_lantern,
        [STRUCTURE_SPOUT] = sculpt_spout,
        [STRUCTURE_COTTAGE] = sculpt_cottage,
        [STRUCTURE_LIGHTHOUSE] = sculpt_lighthouse,
    };
    const Level *level = &sculptor->terrain->level;
    /* Each has numbers of its own, so that editing one line of a level changes no other's look. */
    for (int i = 0; i < level->structure_count; i++) {
        if (structure_is_gate(&level->structures[i])) continue;
        sculptor->random = random_seeded((uint64_t)i, STREAM_SCENERY);
        sculpt[level->structures[i].kind](sculptor, &level->structures[i]);
        sculptor_end_part(sculptor, glms_vec2_zero());
    }
    for (int i = 0; i < level->outline_count; i++) {
        sculptor->random = random_seeded((uint64_t)i, STREAM_SCENERY);
        if (level->outlines[i].is_walled) sculpt_edging(sculptor, &level->outlines[i]);
    }
    for (int i = 0; i < level->polyline_count; i++) {
        sculptor->random = random_seeded((uint64_t)i, STREAM_SCENERY);
        if (level->polylines[i].kind == POLYLINE_WALL) sculpt_wall(sculptor, &level->polylines[i]);
        if (level->polylines[i].kind == POLYLINE_FENCE)
            sculpt_fence(sculptor, &level->polylines[i]);
    }
}

static void upload_mesh(StructureMesh *mesh, const Sculptor *sculptor) {
    mesh_upload(&mesh->mesh, &structure_layout,
                &(MeshData){sculptor->vertices, sculptor->vertex_count, sculptor->indices,
                            sizeof *sculptor->indices, sculptor->index_count});
    mesh->part_count = sculptor->part_count;
    for (int i = 0; i < mesh->part_count; i++) mesh->parts[i] = sculptor->parts[i];
}

static void build_mesh(StructureMesh *mesh, Sculptor *sculptor, bool is_coarse) {
    sculptor->is_coarse = is_coarse;
    sculptor->vertex_count = sculptor->index_count = sculptor->part_count = sculptor->part_start =
        0;
    sculpt_level(sculptor);
    upload_mesh(mesh, sculptor);
}

void structures_pass_build(StructuresPass *pass, const DrawContext *context) {
    pass->fine.part_count = pass->coarse.part_count = 0;
    if (context->world->terrain.structures.count == 0) return;
    /* It is large, but only the pages that are written to are ever taken. */
    Sculptor *sculptor = calloc(1, sizeof *sculptor);
    if (!sculptor) return;
    sculptor->terrain = &context->world->terrain;
    sculptor->is_sparse = context->quality == QUALITY_LOW;
    build_mesh(&pass->coarse, sculptor, true);
    sculptor_drop_slivers(sculptor, SLIVER_WIDTH);
    upload_mesh(&pass->blurred, sculptor);
    if (context->quality != QUALITY_LOW) {
        build_mesh(&pass->fine, sculptor, false);
        /* A level with too much stone to bevel it all has none bevelled. */
        if (sculptor->vertex_count == SCULPTOR_VERTICES ||
            sculptor->index_count == SCULPTOR_INDICES)
            pass->fine.part_count = 0;
        if (!pass->grain.id) make_grain(&pass->grain);
    }
    free(sculptor);
}

void structures_pass_update(StructuresPass *pass, const DrawContext *context) {
    StreamQuad quads[STREAM_CAPACITY];
    int count = streams_list(quads, context->frame);
    if (count > 0) mesh_upload_quads(&pass->streams, &stream_layout, quads, count);
    pass->streams.instance_count = count;
}

/* --- Drawing */

static bool is_seen(const MeshPart *part, const DrawContext *context) {
    if (part->index_count == 0 || (part->is_trim && context->is_reflection && !context->from_below))
        return false;
    if (context->variant == VARIANT_SUBMERGED ? part->low.y > WAVE_REACH / 2
                                              : part->high.y < -WAVE_REACH)
        return false;
    vec3s centre = glms_vec3_lerp(part->low, part->high, 0.5f);
    float radius = glms_vec3_distance(centre, part->high);
    /* A post in the bank goes below the water's level too. Low quality reflects only what stands in
     * the pond, or tall. */
    const float tall = 1.3f;
    bool is_low_reflection = context->is_reflection && context->quality == QUALITY_LOW;
    if ((context->variant == VARIANT_SUBMERGED || (is_low_reflection && part->high.y < tall)) &&
        terrain_distance_inland(&context->world->terrain, centre.x, centre.z) >
            glms_vec2_distance(on_ground(centre), on_ground(part->high)))
        return false;
    /* A part may be curved, so the eye must be well behind it. */
    vec2s to_eye = on_ground(glms_vec3_sub(context->scene.eye, centre));
    return glms_vec2_dot(part->facing, glms_vec2_normalize(to_eye)) >
               -0.6f - radius / glms_vec2_norm(to_eye) / 2 &&
           sphere_in_view(context, centre, radius);
}

static bool is_plain(const DrawContext *context) {
    return context->quality == QUALITY_LOW || context->is_reflection ||
           context->variant == VARIANT_SHADOW ||
           (context->quality == QUALITY_MEDIUM && context->is_refracted);
}

static const StructureMesh *mesh_for(const StructuresPass *pass, const MeshPart *part,
                                     const DrawContext *context) {
    vec3s eye = context->scene.eye,
          nearest = glms_vec3_maxv(glms_vec3_minv(eye, part->high), part->low);
    float pixel_size = glms_vec3_distance(eye, nearest) * context->scene.pixel_angle;
    if (context->is_mirrored && pixel_size > BLURRED_PIXEL_SIZE) return &pass->blurred;
    bool has_bevels = pass->fine.part_count > 0 && !is_plain(context) && !context->is_refracted &&
                      pixel_size < bevel_pixel_sizes[context->quality];
    return has_bevels ? &pass->fine : &pass->coarse;
}

/* `chosen` has the mesh that each part is drawn from, if any. */
static void draw_parts(const StructureMesh *mesh, const StructureMesh *const *chosen) {
    int first = 0, count = 0; /* neighbours that are seen make one call */
    for (int i = 0; i < mesh->part_count; i++) {
        const MeshPart *part = &mesh->parts[i];
        if (chosen[i] != mesh || part->index_count == 0) continue;
        if (part->first_index != first + count) {
            mesh_draw_range(&mesh->mesh, first, count);
            first = part->first_index;
            count = 0;
        }
        count += part->index_count;
    }
    mesh_draw_range(&mesh->mesh, first, count);
}

void structures_pass_draw(StructuresPass *pass, const DrawContext *context) {
    /* The meshes have the same parts, so the coarse one decides for all. */
    bool is_any_seen = false;
    for (int i = 0; i < pass->coarse.part_count; i++) {
        const MeshPart *part = &pass->coarse.parts[i];
        pass->chosen[i] = is_seen(part, context) ? mesh_for(pass, part, context) : NULL;
        if (pass->chosen[i]) is_any_seen = true;
    }
    if (!is_any_seen) return; /* or a program would be compiled for nothing */
    programs_use(context->programs,
                 &structures_programs[is_plain(context) ? PROGRAM_PLAIN : PROGRAM_STRUCTURE]);
    if (!is_plain(context)) texture_bind(&pass->grain, UNIT_DETAIL);
    draw_parts(&pass->fine, pass->chosen);
    draw_parts(&pass->coarse, pass->chosen);
    draw_parts(&pass->blurred, pass->chosen);
}

void structures_pass_draw_blended(StructuresPass *pass, const DrawContext *context) {
    bool is_too_fine = context->quality == QUALITY_LOW && context->variant == VARIANT_SUBMERGED;
    if (pass->streams.instance_count == 0 || context->is_reflection || is_too_fine) return;
    programs_use(context->programs, &structures_programs[PROGRAM_STREAM]);
    mesh_draw(&pass->streams);
}

void structures_pass_free(StructuresPass *pass) {
    mesh_free(&pass->fine.mesh);
    mesh_free(&pass->coarse.mesh);
    mesh_free(&pass->blurred.mesh);
    mesh_free(&pass->streams);
    texture_free(&pass->grain);
}
