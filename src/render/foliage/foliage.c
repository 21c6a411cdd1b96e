/* Chooses each plant's detail for a camera, and draws those that are alike together. */
#include "render/foliage/foliage.h"

enum { PROGRAM_PLANT, PROGRAM_GRASS, PROGRAM_COUNT };

const Program foliage_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_PLANT] = {"plant.vert", "plant.frag", &plant_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW, .cuts_out = true},
    [PROGRAM_GRASS] = {"grass.vert", "grass.frag", &grass_layout},
};

static const struct {
    float detail;       /* times that of high quality, at the same size */
    float most_detail;  /* however near */
    float flower_share; /* of the wild ones */
} budgets[QUALITY_COUNT] = {
    {0.2f, 0.7f, 0.3f}, {0.45f, PLANT_FULL_DETAIL, 0.6f}, {1, PLANT_FULL_DETAIL, 1}};

static const struct {
    float full_size; /* the height in pixels at which it has a detail of 1 */
    float least;     /* however far. One with none thins out and is gone */
} details[PLANT_KIND_COUNT] = {
    [PLANT_OAK] = {230, 0.036f},   [PLANT_BIRCH] = {220, 0.04f},   [PLANT_MAPLE] = {280, 0.03f},
    [PLANT_CHERRY] = {280, 0.03f}, [PLANT_PINE] = {280, 0.05f},    [PLANT_WILLOW] = {260, 0.08f},
    [PLANT_ACACIA] = {220, 0.08f}, [PLANT_SPRUCE] = {190, 0.07f},  [PLANT_PALM] = {140, 0.35f},
    [PLANT_CACTUS] = {100, 1},     [PLANT_SHRUB] = {85, 0.06f},    [PLANT_ROSE] = {95, 0.06f},
    [PLANT_AZALEA] = {95, 0.05f},  [PLANT_SAGE] = {70, 0.1f},      [PLANT_CLIPPED] = {100, 0.05f},
    [PLANT_HEDGE] = {100, 0.05f},  [PLANT_HEDGEROW] = {90, 0.05f}, [PLANT_CATTAILS] = {125, 0},
    [PLANT_RUSHES] = {110, 0},     [PLANT_IRIS] = {80, 0},         [PLANT_FERN] = {50, 0},
    [PLANT_TUSSOCK] = {70, 0},     [PLANT_STRAW] = {55, 0},        [PLANT_LUPINS] = {45, 0},
    [PLANT_POPPIES] = {40, 0},     [PLANT_DAISIES] = {28, 0},      [PLANT_BUTTERCUPS] = {32, 0},
    [PLANT_CLOVER] = {30, 0},
};

#define GONE_DETAIL 0.02f
#define LEAST_PIXELS 2.5f /* a smaller plant is not drawn */
#define SHADOW_DETAIL 0.5f

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context) {
    Planting *planting = &foliage->planting;
    planting_lay_out(planting, &context->world->terrain, &context->world->scenery,
                     budgets[context->quality].flower_share);
    for (const Plant *plant = planting->plants; plant < planting->plants + planting->count;
         plant++) {
        if (foliage->meshes[plant->kind].mesh.array) continue;
        foliage->builder.random = random_seeded(plant->kind, STREAM_SCENERY);
        (plant->kind < PLANT_CATTAILS ? grow_tree : grow_herb)(&foliage->builder, plant->kind);
        plant_mesh_upload(&foliage->meshes[plant->kind], &foliage->builder);
    }
    grass_build(&foliage->grass, context);
}

/* --- Wind. */

/* For wind.glsl: the latest blasts, as their x and z, their age in seconds, and their strength. */
static void set_blasts(const Shader *shader, const DrawContext *context) {
    enum { MOST_BLASTS = 3 };
    const float lifetime = 2.5f;
    const World *world = context->world;
    vec4s blasts[MOST_BLASTS] = {0};
    int count = 0;
    for (int i = world->recent_count - 1; i >= 0 && count < MOST_BLASTS; i--) {
        const Event *event = &world->recent[i];
        float age = seconds_since(event, context->frame);
        float strength = event_explodes(event) || event->type == EVENT_GROUND ? 1 : 0.4f;
        if (age < lifetime)
            blasts[count++] =
                (vec4s){{event->position.x, event->position.z, age,
                         strength * (1 - glm_smoothstep(0.6f * lifetime, lifetime, age))}};
    }
    shader_set_vec4s(shader, "blasts", blasts, MOST_BLASTS);
    shader_set_int(shader, "blast_count", count);
}

/* --- Drawing. */

/* 0 if this camera need not draw it. */
static float detail_of(const Plant *plant, const PlantMesh *mesh, const DrawContext *context) {
    const PlantInstance *instance = &plant->instance;
    if (context->variant == VARIANT_SUBMERGED && instance->foot.y > 0) return 0;
    /* Small flowers neither show in the water nor cast a shadow worth having. */
    if (plant->kind >= PLANT_POPPIES && (context->is_reflection || context->variant != VARIANT_AIR))
        return 0;
    vec3s half = glms_vec3_mul(mesh->extent, instance->scale), middle = instance->foot;
    half.y /= 2;
    middle.y += half.y;
    if (!sphere_in_view(context, middle, glms_vec3_norm(half))) return 0;
    if (context->variant == VARIANT_SHADOW) return SHADOW_DETAIL;

    float range = glms_vec3_distance(middle, context->scene.eye);
    float pixels = instance->scale.y / (range * context->scene.pixel_angle + 1e-6f);
    float size = pixels / details[plant->kind].full_size;
    float detail =
        glm_clamp(budgets[context->quality].detail * size * size, details[plant->kind].least,
                  fmaxf(budgets[context->quality].most_detail, details[plant->kind].least));
    return pixels > LEAST_PIXELS && detail > GONE_DETAIL ? detail : 0;
}

static void draw_plants(FoliagePass *foliage, const DrawContext *context) {
    Plant *plants = foliage->planting.plants;
    vec3s eye = context->scene.eye;
    depth_sort_begin(context->sort, eye);
    for (int i = 0; i < foliage->planting.count; i++) {
        plants[i].instance.detail =
            detail_of(&plants[i], &foliage->meshes[plants[i].kind], context);
        if (plants[i].instance.detail > 0)
            depth_sort_add(context->sort, i, plants[i].instance.foot);
    }

    /* A linked list for each batch, nearest first. Plants are counted from 1, so that 0 ends it. */
    int first[PLANT_LEVELS][PLANT_KIND_COUNT][PLANT_SIDES] = {0};
    bool has_any = false;
    for (int i; (i = depth_sort_take(context->sort)) != SORT_NONE; has_any = true) {
        const PlantInstance *instance = &plants[i].instance;
        vec2s to_eye = glms_vec2_sub(on_ground(eye), on_ground(instance->foot));
        int side = plant_side(glms_vec2_dot(instance->heading, to_eye),
                              glms_vec2_cross(instance->heading, to_eye));
        int *head = &first[plant_level(instance->detail)][plants[i].kind][side];
        foliage->next_in_batch[i] = *head;
        *head = i + 1;
    }
    if (!has_any) return;

    set_blasts(programs_use(context->programs, &foliage_programs[PROGRAM_PLANT]), context);
    for (int level = 0; level < PLANT_LEVELS; level++)
        for (int kind = 0; kind < PLANT_KIND_COUNT; kind++)
            for (int side = 0; side < PLANT_SIDES; side++) {
                int count = 0;
                for (int i = first[level][kind][side]; i; i = foliage->next_in_batch[i - 1])
                    foliage->batch[count++] = plants[i - 1].instance;
                if (count)
                    plant_mesh_draw(&foliage->meshes[kind], level, side, foliage->batch, count);
            }
}

void foliage_pass_draw_solid(FoliagePass *foliage, const DrawContext *context) {
    glDisable(GL_CULL_FACE); /* a leaf has two sides */
    draw_plants(foliage, context);
    if (context->variant == VARIANT_AIR && !context->is_reflection &&
        grass_choose_tiles(&foliage->grass, context)) {
        const Shader *shader = programs_use(context->programs, &foliage_programs[PROGRAM_GRASS]);
        set_blasts(shader, context);
        grass_draw(&foliage->grass, shader, context);
    }
    glEnable(GL_CULL_FACE);
}

void foliage_pass_free(FoliagePass *foliage) {
    for (int kind = 0; kind < PLANT_KIND_COUNT; kind++) mesh_free(&foliage->meshes[kind].mesh);
    grass_free(&foliage->grass);
}
