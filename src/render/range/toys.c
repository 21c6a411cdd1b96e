#include "render/range/toys.h"

#include "render/gpu/texture.h"
#include "render/range/poses.h"
#include "sim/land/noise.h"

typedef struct {
    const Target *target;
    int number;
    int step; /* in squares of the target's grid */
    mat4s placement;
} Face;

/* Soot spreads down from the top with the damage. */
static float soot_at(const Face *face, vec3s position) {
    float blotches = noise_fractal(2 * (position.x + position.y), 2 * (position.z - position.y), 2);
    float height = fminf((position.y - TARGET_SITE.y) / TARGET_SIZE, 1);
    return glm_clamp_zo(sqrtf(face->target->damage) *
                        (0.25f + 0.6f * height * height + 0.55f * blotches));
}

static Vertex face_vertex(const void *shape, int column, int row) {
    const Face *face = shape;
    column *= face->step;
    row *= face->step;
    vec3s position = target_vertex(face->target, face->number, row, column);
    const float *bulge = face->target->bulge[face->number][row];
    float bend =
        column % TARGET_SQUARES ? 2 * bulge[column] - bulge[column - 1] - bulge[column + 1] : 0;
    float openness = face->number == TARGET_TOP ? 1 : 0.7f + 0.3f * (float)row / TARGET_SQUARES;
    return (Vertex){.position = glms_mat4_mulv3(face->placement, position, 1),
                    .uv = {{(float)column / TARGET_SQUARES, 1 - (float)row / TARGET_SQUARES}},
                    .colour = {{soot_at(face, position), bulge[column], openness, fmaxf(bend, 0)}}};
}

static void build_cube(Mesh *mesh, Builder *builder, const Target *target, mat4s placement) {
    int squares = target->damage > 0 ? TARGET_SQUARES : 1;
    builder_clear(builder);
    for (int number = 0; number < TARGET_FACES; number++) {
        Face face = {target, number, TARGET_SQUARES / squares, placement};
        builder_add_patch(builder, &(Patch){squares, squares, false, face_vertex, &face});
    }
    mesh_upload(mesh, builder);
}

/* Each splinter is a sharp triangle that tumbles about an axis of its own. */
static void build_debris(Mesh *mesh, Builder *builder, const Frame *frame) {
    const ParticlePool *pool = &frame->world->effects.pools[PARTICLE_DEBRIS];
    builder_clear(builder);
    for (int i = 0; i < pool->count; i++) {
        Speck speck = speck_at(pool, i, frame);
        float seed = speck.look.seed, size = speck.look.size;
        vec3s axis = {{sinf(40 * seed), cosf(71 * seed), sinf(113 * seed + 1)}};
        float width = 0.012f + 0.1f * size * seed;
        vec3s corners[3] = {{{size, 0, 0}}, {{-size * seed, width, 0}}, {{-size, -width, 0}}};
        for (int k = 0; k < 3; k++)
            corners[k] =
                glms_vec3_add(speck.position, glms_vec3_rotate(corners[k], speck.angle, axis));
        builder_add_triangle(builder, corners, glms_vec4(speck.look.colour, 1));
    }
    mesh_upload(mesh, builder);
}

bool toys_create(Toys *toys, Builder *builder, Error *error) {
    launcher_model_build(&toys->launcher, builder);
    build_cube(&toys->target, builder, &toys->shown, GLMS_MAT4_IDENTITY);
    vec3s middle = glms_vec3_muladds(GLMS_YUP, TARGET_SIZE / 2, TARGET_SITE);
    mat4s to_unit_cube = glms_translate(glms_scale_make(glms_vec3_broadcast(1 / TARGET_SIZE)),
                                        glms_vec3_negate(middle));
    build_cube(&toys->crate, builder, &toys->shown, to_unit_cube);

    const TextureDesc desc = {.unit = UNIT_MODEL, .mipmaps = true};
    toys->white = texture_create(&desc, 1, 1, (const uint8_t[]){255, 255, 255, 255});
    toys->target_texture = texture_load(&desc, "target.jpg", NULL, error);
    toys->crate_texture = texture_load(&desc, "crate.jpg", NULL, error);
    return toys->target_texture && toys->crate_texture;
}

void toys_free(Toys *toys) {
    launcher_model_free(&toys->launcher);
    mesh_free(&toys->target);
    mesh_free(&toys->crate);
    mesh_free(&toys->debris);
    glDeleteTextures(3, (GLuint[]){toys->white, toys->target_texture, toys->crate_texture});
}

void toys_update(Toys *toys, Builder *builder, const Frame *frame) {
    const Target *target = &frame->world->target;
    if (target->revision != toys->shown.revision || target->damage != toys->shown.damage) {
        toys->shown = *target;
        build_cube(&toys->target, builder, target, GLMS_MAT4_IDENTITY);
    }
    build_debris(&toys->debris, builder, frame);
}

static void place(const Pass *pass, mat4s placement) {
    glUniformMatrix4fv(programs_uniform(pass->programs, "placement"), 1, GL_FALSE,
                       placement.raw[0]);
}

static void draw_part(const Pass *pass, const Mesh *mesh, mat4s placement, GLuint texture,
                      float gloss) {
    place(pass, placement);
    texture_bind(UNIT_MODEL, texture);
    glUniform1f(programs_uniform(pass->programs, "gloss"), gloss);
    mesh_draw(mesh);
}

static void draw_missiles(const Toys *toys, const MissileModel *missile, const Pass *pass,
                          bool see_through) {
    const World *world = pass->frame->world;
    for (int i = 0; i < world->missile_count; i++) {
        place(pass, pose_in_flight(&world->missiles[i], pass->frame));
        missile_model_draw(missile, pass, toys->white, see_through);
    }
    if (pass->mirrored) return;
    place(pass, pose_loaded(pass->frame));
    missile_model_draw(missile, pass, toys->white, see_through);
}

/* It stands too far up the beach for the pond to mirror it. */
static void draw_launcher(const Toys *toys, const Pass *pass) {
    draw_part(pass, &toys->launcher.tube, pose_of_tube(pass->frame), toys->white, 0.9f);
    draw_part(pass, &toys->launcher.turntable, pose_of_turntable(pass->frame), toys->white, 0.8f);
    draw_part(pass, &toys->launcher.pad, GLMS_MAT4_IDENTITY, toys->target_texture, 0.3f);
}

static float embers_of(const Frame *frame) {
    float since_hit = seconds_since_last(EVENT_HIT, frame);
    return 1 - glm_smoothstep(0.3f, 4.5f, since_hit);
}

static void draw_crates(const Toys *toys, const Pass *pass) {
    const Crate *crates = pass->frame->world->round.crates;
    programs_use(pass->programs, PROGRAM_TARGET);
    glUniform1f(programs_uniform(pass->programs, "embers"), embers_of(pass->frame));
    draw_part(pass, &toys->target, GLMS_MAT4_IDENTITY, toys->target_texture, 0);
    for (const Crate *crate = crates; crate < crates + CRATE_CAPACITY; crate++)
        if (crate->afloat)
            draw_part(pass, &toys->crate, pose_of_crate(crate, pass->frame), toys->crate_texture,
                      0);
}

void toys_draw(const Toys *toys, const MissileModel *missile, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MODEL);
    draw_missiles(toys, missile, pass, false);
    if (!pass->mirrored) draw_launcher(toys, pass);
    pass_set_two_sided(pass, true);
    draw_part(pass, &toys->debris, GLMS_MAT4_IDENTITY, toys->white, 0.4f);
    pass_set_two_sided(pass, false);
    draw_crates(toys, pass);
}

void toys_draw_glass(const Toys *toys, const MissileModel *missile, const Pass *pass) {
    programs_use(pass->programs, PROGRAM_MODEL);
    draw_missiles(toys, missile, pass, true);
}
