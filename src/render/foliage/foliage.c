/* Chooses each plant's detail for a camera, and draws those that are alike together. */
#include "render/foliage/foliage.h"

#include "gfx/driver.h"
#include "render/art.h"

enum { PROGRAM_PLANT, PROGRAM_BUMPY_PLANT, PROGRAM_GRASS, PROGRAM_COUNT };

const Program foliage_programs[PROGRAM_COUNT + 1] = {
    [PROGRAM_PLANT] = {"plant.vert", "plant.frag", &plant_layout,
                       .variants = ALSO_SUBMERGED | ALSO_SHADOW, .cuts_out = true},
    [PROGRAM_BUMPY_PLANT] = {"plant.vert", "plant.frag", &plant_layout, .define = "BUMPY"},
    [PROGRAM_GRASS] = {"grass.vert", "grass.frag", &grass_layout},
};

/* The first two are times the detail that high quality gives a plant of the same size. */
static const struct FoliageBudget {
    float trees, herbs;
    float most, least_share; /* the highest detail, and a factor for each kind's lowest */
    float shadow;            /* the detail that casts them */
    float flower_share;      /* of the wild ones */
    float least_pixels;      /* a smaller tree is not drawn */
    bool has_herbs_in_water; /* reflected, and refracted */
} budgets[QUALITY_COUNT] = {
    {0.022f, 0.1f, 0.25f, 0.66f, 0.05f, 0.11f, 42, false},
    {0.05f, 0.36f, 0.75f, 0.9f, 0.38f, 0.46f, 11, true},
    {0.78f, 0.68f, PLANT_FULL_DETAIL, 1, 0.6f, 1, 4, true},
};

/* clang-format off */
static const struct {
    float full_size; /* the height in pixels at which it has a detail of 1 */
    float least;     /* for one that would look bare with less */
} details[PLANT_KIND_COUNT] = {
    [PLANT_COTTAGE] = {40},          [PLANT_WINDMILL] = {40},         [PLANT_HAYSTACK] = {40},
    [PLANT_OAK] = {225},             [PLANT_BIRCH] = {255},           [PLANT_MAPLE] = {220},
    [PLANT_CHERRY] = {190},          [PLANT_PINE] = {240},            [PLANT_WILLOW] = {220, 0.14f},
    [PLANT_ACACIA] = {200, 0.1f},    [PLANT_SPRUCE] = {200},          [PLANT_PALM] = {60, 0.7f},
    [PLANT_CACTUS] = {100},          [PLANT_SHRUB] = {110},           [PLANT_ROSE] = {100},
    [PLANT_AZALEA] = {60},           [PLANT_SAGE] = {60},             [PLANT_GORSE] = {70},
    [PLANT_LAVENDER] = {60},         [PLANT_MEADOWSWEET] = {60},      [PLANT_CLIPPED] = {70},
    [PLANT_HEDGE] = {80, 0.15f}, [PLANT_HEDGEROW] = {95}, [PLANT_CATTAILS] = {85, 0.145f},
    [PLANT_RUSHES] = {85, 0.055f},   [PLANT_IRIS] = {75, 0.09f},      [PLANT_FERN] = {38},
    [PLANT_TUSSOCK] = {62},          [PLANT_STRAW] = {40},            [PLANT_LUPINS] = {62, 0.09f},
    [PLANT_POPPIES] = {40},          [PLANT_DAISIES] = {26},          [PLANT_BUTTERCUPS] = {28},
    [PLANT_CLOVER] = {28},           [PLANT_LITTER] = {50},
};
/* clang-format on */

#define GONE_DETAIL 0.03f           /* a herb has thinned out to nothing by then */
#define USUAL_ROWS 720.0f           /* a view with fewer keeps as many trees */
#define COARSE_SHADOWS_BEYOND 30.0f /* metres from the pond */
#define WINDMILL_SECONDS 18         /* for a turn of its sails */
#define LINGERING_DETAIL 0.16f
#define BLURRED_DETAIL 0.45f /* the share that is left to what ripples or the lens blur */
/* The bank hides the reflection of whatever is lower than this slope, from the pond's middle. */
#define LOWEST_REFLECTED 0.075f

static bool load_atlas(Texture *texture, const char *colour, const char *alpha, Error *error) {
    Picture picture;
    if (texture->id) return true;
    if (!art_decode(&picture, colour, alpha, error)) return false;
    texture_create(texture, &(TextureDesc){picture.width, picture.height, .mipmaps = true},
                   picture.pixels);
    driver_generate_mipmaps(picture.pixels, picture.width, picture.height);
    picture_free(&picture);
    return true;
}

/* Leaves lie many deep, and among them no step from one mipmap to the next can be seen. Where
 * filtering is dear, a texel that is about a pixel wide may do without. */
static void bind_atlas(const Texture *texture, TextureUnit unit, bool may_be_rough) {
    texture_bind(texture, unit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    may_be_rough && driver_is_software() ? GL_NEAREST_MIPMAP_NEAREST
                                                         : GL_LINEAR_MIPMAP_NEAREST);
}

bool foliage_pass_load(FoliagePass *foliage, Quality quality, Error *error) {
    if (!load_atlas(&foliage->sprites, "plants.jpg", "plants_alpha.jpg", error)) return false;
    bind_atlas(&foliage->sprites, UNIT_PLANTS, quality != QUALITY_HIGH);
    if (quality != QUALITY_HIGH) return true;
    if (!load_atlas(&foliage->sprite_normals, "plants_normal.jpg", NULL, error)) return false;
    bind_atlas(&foliage->sprite_normals, UNIT_PLANT_NORMALS, true);
    return true;
}

static vec4s bounding_sphere(const Plant *plant, const PlantMesh *meshes) {
    vec3s half = glms_vec3_mul(meshes[plant->kind].extent, plant->instance.scale);
    half.y /= 2;
    return glms_vec4(glms_vec3_muladds(GLMS_YUP, half.y, plant->instance.foot),
                     glms_vec3_norm(half));
}

void foliage_pass_build(FoliagePass *foliage, const DrawContext *context) {
    static void (*const grow[FORM_COUNT])(PlantBuilder *,
                                          PlantKind) = {[FORM_BUILDING] = grow_building,
                                                        [FORM_TREE] = grow_tree,
                                                        [FORM_BUSH] = grow_bush,
                                                        [FORM_HERB] = grow_herb,
                                                        [FORM_LOW_HERB] = grow_herb};
    Planting *planting = &foliage->planting;
    planting_lay_out(planting, &context->world->terrain, &context->world->scenery,
                     budgets[context->quality].flower_share);
    for (const Plant *plant = planting->plants; plant < planting->plants + planting->count;
         plant++) {
        if (foliage->meshes[plant->kind].mesh.array) continue;
        foliage->builder.random = random_seeded(plant->kind, STREAM_SCENERY);
        grow[plant_form(plant->kind)](&foliage->builder, plant->kind);
        plant_mesh_upload(&foliage->meshes[plant->kind], &foliage->builder);
    }
    for (int i = 0; i < planting->count; i++)
        foliage->spheres[i] = bounding_sphere(&planting->plants[i], foliage->meshes);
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

static bool suits_camera(const Plant *plant, const DrawContext *context) {
    const PlantInstance *instance = &plant->instance;
    bool is_submerged = context->variant == VARIANT_SUBMERGED;
    if (is_submerged && instance->foot.y > 0) return false;
    if (context->is_reflection &&
        instance->scale.y < LOWEST_REFLECTED * glms_vec3_norm(instance->foot))
        return false;
    /* Small flowers neither show in the water nor cast a shadow worth having. */
    if (plant_form(plant->kind) == FORM_LOW_HERB)
        return context->variant == VARIANT_AIR && !context->is_reflection;
    bool is_in_water = context->is_reflection || context->is_refracted;
    return !is_in_water || !plant_is_herb(plant->kind) ||
           budgets[context->quality].has_herbs_in_water;
}

/* As this camera draws it. Its detail is 0 if it need not. */
static PlantInstance instance_of(const Plant *plant, vec3s middle, const DrawContext *context) {
    PlantInstance instance = plant->instance;
    const struct FoliageBudget *budget = &budgets[context->quality];
    float least = budget->least_share * details[plant->kind].least;
    if (context->variant == VARIANT_SHADOW) {
        bool is_far = glms_vec3_norm(instance.foot) > COARSE_SHADOWS_BEYOND;
        instance.detail = fmaxf(is_far ? budgets[QUALITY_LOW].shadow : budget->shadow, least);
        return instance;
    }

    float range = glms_vec3_distance(middle, context->scene.eye);
    float pixels = instance.scale.y / (range * context->scene.pixel_angle + 1e-6f);
    float area = glm_pow2(pixels / details[plant->kind].full_size);
    float focus = context->frame->view.focus;
    if (context->is_reflection) {
        area *= BLURRED_DETAIL;
        least *= BLURRED_DETAIL;
    } else if (context->quality != QUALITY_LOW && focus > 0) {
        area *= glm_lerp(1, BLURRED_DETAIL, glm_smoothstep(2 * focus + 2, 3.2f * focus + 4, range));
    }
    if (plant_is_herb(plant->kind)) {
        /* A few of its flowers linger, as specks of colour. */
        float lingering = fmaxf(LINGERING_DETAIL * budget->herbs, least) *
                          glm_smoothstep(1, 5 + 30 * least, pixels);
        float detail = glm_clamp(budget->herbs * area, lingering, budget->most);
        instance.detail = detail > GONE_DETAIL ? detail : 0;
        return instance;
    }
    /* It shrinks away when far; and round a camera, which knows nothing of the smallest bushes. */
    float rows = 2 * tanf(context->frame->view.field_of_view / 2) / context->scene.pixel_angle;
    float least_pixels = fmaxf(budget->least_pixels * fminf(rows / USUAL_ROWS, 1), 2);
    float size = glm_smoothstep(0.85f * least_pixels, 1.15f * least_pixels, pixels);
    float half_height = middle.y - instance.foot.y;
    if (plant_form(plant->kind) == FORM_BUSH)
        size *= glm_smoothstep(0.7f * half_height, 1.1f * half_height, range);
    instance.scale = glms_vec3_scale(instance.scale, size);
    instance.detail =
        size > 0 ? glm_clamp(budget->trees * area, least, fmaxf(budget->most, least)) : 0;
    return instance;
}

static void sort_visible_plants(FoliagePass *foliage, const DrawContext *context) {
    depth_sort_begin(context->sort, context->scene.eye);
    for (int i = 0; i < foliage->planting.count; i++) {
        const Plant *plant = &foliage->planting.plants[i];
        vec3s middle = glms_vec3(foliage->spheres[i]);
        if (!sphere_in_view(context, middle, foliage->spheres[i].w) ||
            !suits_camera(plant, context))
            continue;
        foliage->instances[i] = instance_of(plant, middle, context);
        if (foliage->instances[i].detail > 0)
            depth_sort_add(context->sort, i, plant->instance.foot);
    }
}

static void draw_plants(FoliagePass *foliage, const DrawContext *context) {
    const Plant *plants = foliage->planting.plants;
    const PlantInstance *instances = foliage->instances;
    vec3s eye = context->scene.eye;
    sort_visible_plants(foliage, context);

    /* A linked list for each batch, nearest first. Plants are counted from 1, so that 0 ends it. */
    int first[PLANT_LEVELS][PLANT_KIND_COUNT][PLANT_SIDES] = {0};
    bool has_any = false;
    for (int i; (i = depth_sort_take(context->sort)) != SORT_NONE; has_any = true) {
        const PlantInstance *instance = &instances[i];
        vec2s to_eye = glms_vec2_sub(on_ground(eye), on_ground(instance->foot));
        int side = plant_side(glms_vec2_dot(instance->heading, to_eye),
                              glms_vec2_cross(instance->heading, to_eye));
        /* One batch is quicker than four for what is too thin or small to hide much of itself. */
        if (plant_is_herb(plants[i].kind) ||
            (context->is_reflection && context->quality == QUALITY_LOW))
            side = 0;
        int *head = &first[plant_level(instance->detail)][plants[i].kind][side];
        foliage->next_in_batch[i] = *head;
        *head = i + 1;
    }
    if (!has_any) return;

    bool has_bumps = context->quality == QUALITY_HIGH && context->variant == VARIANT_AIR &&
                     !context->is_reflection;
    const Program *program = &foliage_programs[has_bumps ? PROGRAM_BUMPY_PLANT : PROGRAM_PLANT];
    const Shader *shader = programs_use(context->programs, program);
    float spin = 2 * GLM_PIf * frame_cycle(context->frame, WINDMILL_SECONDS);
    shader_set_vec2(shader, "spin", (vec2s){{cosf(spin), sinf(spin)}});
    set_blasts(shader, context);
    for (int level = 0; level < PLANT_LEVELS; level++)
        for (int kind = PLANT_KIND_COUNT - 1; kind >= 0; kind--) /* herbs hide trees */
            for (int side = 0; side < PLANT_SIDES; side++) {
                int count = 0;
                for (int i = first[level][kind][side]; i; i = foliage->next_in_batch[i - 1])
                    foliage->batch[count++] = instances[i - 1];
                if (count)
                    plant_mesh_draw(&foliage->meshes[kind], level, side, foliage->batch, count);
            }
}

void foliage_pass_draw_plants(FoliagePass *foliage, const DrawContext *context) {
    glDisable(GL_CULL_FACE); /* a leaf has two sides */
    draw_plants(foliage, context);
    glEnable(GL_CULL_FACE);
}

void foliage_pass_draw_grass(FoliagePass *foliage, const DrawContext *context) {
    if (context->variant != VARIANT_AIR || context->is_reflection ||
        !grass_choose_tiles(&foliage->grass, context))
        return;
    const Shader *shader = programs_use(context->programs, &foliage_programs[PROGRAM_GRASS]);
    set_blasts(shader, context);
    glDisable(GL_CULL_FACE);
    grass_draw(&foliage->grass, shader, context);
    glEnable(GL_CULL_FACE);
}

void foliage_pass_free(FoliagePass *foliage) {
    for (int kind = 0; kind < PLANT_KIND_COUNT; kind++) mesh_free(&foliage->meshes[kind].mesh);
    grass_free(&foliage->grass);
    texture_free(&foliage->sprites);
    texture_free(&foliage->sprite_normals);
}
