#include "render/bodies/instanced.h"
#include "render/art.h"
#include "render/bodies/bodies.h"
#include "render/bodies/toy_parts.h"

static const VertexLayout toy_layout = {
    sizeof(Vertex),
    sizeof(Instance),
    {PER_VERTEX(Vertex, position), PER_VERTEX(Vertex, normal), PER_VERTEX(Vertex, uv),
     PER_VERTEX(Vertex, tint), PER_VERTEX(Vertex, painted), PER_VERTEX(Vertex, woodiness),
     PER_VERTEX(Vertex, metal), PER_INSTANCE(Instance, centre), PER_INSTANCE(Instance, size),
     PER_INSTANCE(Instance, up), PER_INSTANCE(Instance, front), PER_INSTANCE(Instance, paint),
     PER_INSTANCE(Instance, water), PER_INSTANCE(Instance, seed), PER_INSTANCE(Instance, density),
     PER_INSTANCE(Instance, glow)}};

static const float detail_scales[QUALITY_COUNT] = {0.7f, 0.8f, 1.5f};

enum { PROGRAM_TOY, PROGRAM_BOARD, PROGRAM_COUNT };

const Program instanced_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_TOY] = {"toy.vert", "toy.frag", &toy_layout, .variants = ALSO_SUBMERGED | ALSO_SHADOW},
    [PROGRAM_BOARD] = {"toy.vert", "toy.frag", &toy_layout, .define = "BOARD",
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW},
};

enum {
    IS_CENTRED = 1 << 0, /* otherwise its origin may be at one end */
    IS_LAUNCHER = 1 << 1,
    SINKS_AS_STONE = 1 << 2, /* if it is denser than water, it is painted as stone or iron */
    HAS_UPRIGHT_GRAIN = 1 << 3,
    NO_REFLECTION = 1 << 4,
    NO_SHADOW = 1 << 5,
};

static const struct {
    ToyMesh *add;
    unsigned flags;
} meshes[MESH_COUNT] = {
    [BODY_BOX] = {body_add_box, IS_CENTRED | SINKS_AS_STONE},
    [BODY_BALL] = {body_add_ball, IS_CENTRED | SINKS_AS_STONE},
    [BODY_PLANK] = {body_add_plank, IS_CENTRED | SINKS_AS_STONE},
    [BODY_BARREL] = {body_add_barrel, IS_CENTRED | SINKS_AS_STONE | HAS_UPRIGHT_GRAIN},
    [BODY_DUCK] = {body_add_duck, IS_CENTRED | SINKS_AS_STONE},
    [BODY_BOAT] = {boat_add_tug, IS_CENTRED | SINKS_AS_STONE},
    [BODY_VASE] = {body_add_vase, IS_CENTRED},
    [MESH_BOARD] = {body_add_board, IS_CENTRED | SINKS_AS_STONE},
    [MESH_KEG] = {body_add_keg, IS_CENTRED | HAS_UPRIGHT_GRAIN},
    [MESH_PIER] = {body_add_pier, IS_CENTRED},
    [MESH_DINGHY] = {boat_add_dinghy, IS_CENTRED},
    [MESH_SAIL] = {boat_add_sail, 0},
    [MESH_BILGE] = {boat_add_bilge, 0},
    [MESH_HINGE] = {prop_add_hinge, 0},
    [MESH_CLUSTER] = {shot_add_cluster, 0},
    [MESH_BOMBLET] = {shot_add_bomblet, 0},
    [MESH_DEPTH_CHARGE] = {shot_add_depth_charge, 0},
    [MESH_STONE] = {shot_add_stone, 0},
    [MESH_SOCK_POLE] = {prop_add_sock_pole, 0},
    [MESH_SOCK_HOOP] = {prop_add_sock_hoop, 0},
    [MESH_SOCK_STRIPE] = {prop_add_sock_stripe, 0},
    [MESH_FLOAT] = {prop_add_float, 0},
    [MESH_BUOY] = {prop_add_buoy, 0},
    [MESH_PENNANT] = {prop_add_pennant, 0},
    [MESH_SHARD] = {prop_add_shard, 0},
    [MESH_PAD] = {launcher_add_pad, IS_CENTRED | IS_LAUNCHER | NO_REFLECTION},
    [MESH_TURNTABLE] = {launcher_add_turntable, IS_CENTRED | IS_LAUNCHER | NO_REFLECTION},
    [MESH_TUBE] = {launcher_add_tube, IS_CENTRED | IS_LAUNCHER | NO_REFLECTION},
    [MESH_CONFETTO] = {prop_add_confetto, NO_REFLECTION | NO_SHADOW},
    [MESH_BADGE] = {prop_add_badge, NO_REFLECTION | NO_SHADOW},
    [MESH_TICK] = {prop_add_tick, NO_REFLECTION | NO_SHADOW},
    [MESH_CROSS] = {prop_add_cross, NO_REFLECTION | NO_SHADOW},
    [MESH_SIGN(GOAL_TOPPLE)] = {prop_add_topple_sign, NO_REFLECTION | NO_SHADOW},
    [MESH_SIGN(GOAL_HERD)] = {prop_add_herd_sign, NO_REFLECTION | NO_SHADOW},
    [MESH_SIGN(GOAL_GATE)] = {prop_add_gate_sign, NO_REFLECTION | NO_SHADOW},
    [MESH_SIGN(GOAL_SINK)] = {prop_add_sink_sign, NO_REFLECTION | NO_SHADOW},
    [MESH_SIGN(GOAL_PROTECT)] = {prop_add_protect_sign, NO_REFLECTION | NO_SHADOW},
};

/* The radius of the sphere about its origin that holds a mesh, as a share of its size. */
#define CENTRED_REACH 0.9f
#define OFF_CENTRE_REACH 1.4f
/* Its size in pixels, above which a body takes each finer mesh. */
#define COARSE_PIXELS 5.0f
#define MEDIUM_PIXELS 20.0f
#define FINE_PIXELS 64.0f
#define FINEST_PIXELS 210.0f
/* The launcher is built in metres, and is as finely divided as a toy this large. */
#define LAUNCHER_SIZE 0.3f

/* --- Each body at the instant of the frame. */

static vec3s paint_of(const Body *body, const World *world) {
    enum { CHOICES = 4 };
    /* clang-format off */
    static const vec3s paints[LOOSE_KIND_COUNT][CHOICES] = {
        [BODY_BOX] = {{{0.02f, 0.18f, 0.66f}}, {{0.02f, 0.4f, 0.2f}}, {{1, 0.3f, 0.01f}}, {{0.02f, 0.32f, 0.56f}}},
        [BODY_BALL] = {{{0.02f, 0.16f, 0.7f}}, {{0.01f, 0.42f, 0.4f}}, {{0.02f, 0.16f, 0.7f}}, {{0.04f, 0.42f, 0.06f}}},
        [BODY_PLANK] = {{{0.5f, 0.29f, 0.12f}}, {{0.4f, 0.22f, 0.09f}}, {{0.56f, 0.36f, 0.17f}}, {{0.44f, 0.27f, 0.13f}}},
        [BODY_BARREL] = {{{0.4f, 0.18f, 0.06f}}, {{0.48f, 0.26f, 0.09f}}, {{0.32f, 0.13f, 0.045f}}, {{0.44f, 0.21f, 0.08f}}},
        [BODY_DUCK] = {{{1.5f, 0.66f, 0.012f}}, {{1.5f, 0.72f, 0.02f}}, {{1.5f, 0.62f, 0.01f}}, {{1.5f, 0.69f, 0.025f}}},
        [BODY_BOAT] = {{{0.015f, 0.1f, 0.45f}}, {{0.01f, 0.22f, 0.12f}}, {{0.01f, 0.24f, 0.42f}}, {{0.015f, 0.04f, 0.2f}}},
    };
    /* clang-format on */
    static const vec3s cobalt = {{0.01f, 0.05f, 0.42f}}, danger = {{0.72f, 0.022f, 0.012f}};
    if (body->kind == BODY_VASE) return cobalt;
    if (body->is_explosive) return danger;
    if (body->goal != GOAL_NONE && body->kind != BODY_DUCK) return goal_colours[body->goal];
    /* In a puzzle orange is for what must be toppled, and the odd choices are never that. */
    return paints[body->kind][body->id % CHOICES | world_has_puzzle(world)];
}

static int kind_of(const Body *body) {
    if (body->ticks_left != 0) return MESH_BOARD;
    if (body->kind == BODY_BARREL && body->is_explosive) return MESH_KEG;
    if (body->kind == BODY_BOX && body->is_fixed) return MESH_PIER;
    if (body->kind == BODY_BOAT && (body->has_sail || body->can_flood)) return MESH_DINGHY;
    return (int)body->kind;
}

Instance *instance_add(InstancedPass *pass, int kind, mat4s transform, vec3s paint) {
    const float far_below = -10;
    if (pass->count < INSTANCE_CAPACITY) pass->count++;
    Instance *instance = &pass->instances[pass->count - 1];
    *instance = (Instance){.centre = glms_vec3(transform.col[3]),
                           .size = glms_vec4_norm(transform.col[2]),
                           .up = glms_vec3_normalize(glms_vec3(transform.col[1])),
                           .front = glms_vec3_normalize(glms_vec3(transform.col[2])),
                           .paint = paint,
                           .water = {{far_below, 0, 0}},
                           .kind = kind};
    return instance;
}

static void add_body(InstancedPass *pass, const Body *body, const Frame *frame, bool is_held) {
    float size = body->size;
    if (body->ticks_left > 0)
        size *= glm_smoothstep(0, VANISHING_TICKS, (float)body->ticks_left - frame->alpha);
    /* A keg swells and glows as its fuse burns down. */
    float burnt = body->is_explosive && body->fuse > 0
                      ? 1 - ((float)body->fuse - frame->alpha) / FUSE_TICKS
                      : 0;
    size *= 1 + 0.16f * burnt * burnt;
    Instance *instance = instance_add(pass, kind_of(body), body_transform(body, frame, size),
                                      paint_of(body, frame->world));
    instance->water = water_round(frame, instance->centre, body->size);
    instance->seed = (float)(body->id * 40503 % 65536) / 65536;
    /* A goal's colour has a meaning, and must stay. */
    bool may_be_stone = meshes[instance->kind].flags & SINKS_AS_STONE && body->goal == GOAL_NONE;
    instance->density = may_be_stone ? body->density : fminf(body->density, 1);
    instance->glow = (vec2s){{is_held, frame->reduced_motion ? 0 : 0.7f * burnt}};
    instance->shape = body->kind;
}

_Static_assert(3 * LOOSE_CAPACITY <= INSTANCE_CAPACITY, "every body may have two fittings");

/* A dinghy's sail, and the water that it has shipped, until it goes under. */
static void add_fittings(InstancedPass *pass, const Body *boat, Instance hull) {
    if (boat->has_sail) {
        hull.kind = MESH_SAIL;
        pass->instances[pass->count++] = hull;
    }
    if (boat->flooding > 0 && hull.centre.y + 0.1f * hull.size > hull.water.x) {
        hull.kind = MESH_BILGE;
        hull.centre =
            glms_vec3_muladds(hull.up, BILGE_DEPTH * boat->flooding * hull.size, hull.centre);
        pass->instances[pass->count++] = hull;
    }
}

void instanced_pass_update(InstancedPass *pass, const DrawContext *context) {
    const Bodies *bodies = &context->world->bodies;
    const Body *held = world_held_body(context->world);
    pass->count = 0;
    const Frame *frame = context->frame;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body)) add_body(pass, body, frame, body == held);
    pass->body_count = pass->count;
    const Instance *instance = pass->instances;
    for (const Body *body = bodies->list; body < bodies->list + bodies->count; body++)
        if (body_is_loose(body) && instance++->kind == MESH_DINGHY)
            add_fittings(pass, body, instance[-1]);
    instance_add(pass, MESH_TUBE, tube_transform(frame), GLMS_VEC3_ZERO);
    instance_add(pass, MESH_TURNTABLE, turntable_transform(frame), GLMS_VEC3_ZERO);
    instance_add(pass, MESH_PAD, glms_translate_make(frame->world->terrain.level.launcher),
                 GLMS_VEC3_ZERO);
    badges_add(pass, frame);
    props_add(pass, frame);
}

/* --- Drawing. */

/* DETAIL_COUNT if it cannot be seen. */
static Detail detail_of(const Instance *instance, const DrawContext *context) {
    unsigned flags = meshes[instance->kind].flags;
    bool under_water = context->variant == VARIANT_SUBMERGED;
    float reach = (flags & IS_CENTRED ? CENTRED_REACH : OFF_CENTRE_REACH) * instance->size;
    float above = instance->centre.y - instance->water.x;
    if (under_water ? above > reach : above < -reach) return DETAIL_COUNT;
    /* From above, low quality shows what has sunk, but no keels. */
    if (context->is_refracted && context->quality == QUALITY_LOW && above > -0.15f * reach)
        return DETAIL_COUNT;
    if (context->variant == VARIANT_SHADOW && flags & NO_SHADOW) return DETAIL_COUNT;
    if (context->is_reflection && flags & NO_REFLECTION) return DETAIL_COUNT;
    float margin = under_water ? reach + fabsf(above) : reach; /* refraction lifts it */
    if (!sphere_in_frustum(context, instance->centre, margin)) return DETAIL_COUNT;
    if (context->variant == VARIANT_SHADOW) return DETAIL_MEDIUM;
    float size = flags & IS_LAUNCHER ? LAUNCHER_SIZE : instance->size;
    float pixels =
        projected_size(context, instance->centre, size) * detail_scales[context->quality];
    if (under_water && above > -0.3f * reach) pixels /= 2; /* only a keel shows */
    return pixels > FINEST_PIXELS   ? DETAIL_FINEST
           : pixels > FINE_PIXELS   ? DETAIL_FINE
           : pixels > MEDIUM_PIXELS ? DETAIL_MEDIUM
           : pixels > COARSE_PIXELS ? DETAIL_COARSE
                                    : DETAIL_SPECK;
}

static void build_mesh(Mesh *mesh, MeshBuilder *builder, int kind, Detail detail) {
    vec3s grain = meshes[kind].flags & HAS_UPRIGHT_GRAIN ? GLMS_YUP : GLMS_ZUP;
    meshes[kind].add(&(Toy){builder, detail, .grain = grain});
    builder_weld_poles(builder);
    builder_upload(builder, mesh, &toy_layout);
}

void instanced_pass_draw(InstancedPass *pass, const DrawContext *context) {
    Detail *details = pass->details;
    bool is_seen[MESH_COUNT][DETAIL_COUNT + 1] = {0};
    for (int i = 0; i < pass->count; i++) {
        details[i] = detail_of(&pass->instances[i], context);
        is_seen[pass->instances[i].kind][details[i]] = true;
    }
    texture_bind(&context->art->textures[ART_TARGET], UNIT_MODEL);
    for (int kind = MESH_COUNT - 1; kind >= 0; kind--)
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            if (!is_seen[kind][detail]) continue;
            int count = 0;
            for (int i = 0; i < pass->count; i++)
                if (pass->instances[i].kind == kind && details[i] == detail)
                    pass->batch[count++] = pass->instances[i];
            Mesh *mesh = &pass->meshes[kind][detail];
            if (!mesh->array) build_mesh(mesh, context->builder, kind, detail);
            mesh_upload_instances(mesh, &toy_layout, pass->batch, count);
            programs_use(context->programs,
                         &instanced_programs[kind == MESH_BOARD ? PROGRAM_BOARD : PROGRAM_TOY]);
            mesh_draw(mesh);
        }
}

void instanced_pass_free(InstancedPass *pass) {
    for (int kind = 0; kind < MESH_COUNT; kind++)
        for (int detail = 0; detail < DETAIL_COUNT; detail++)
            mesh_free(&pass->meshes[kind][detail]);
}
