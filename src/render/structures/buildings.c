/* A harbour's buildings: plastered cottages and a striped lighthouse. */
#include "base/array.h"
#include "render/structures/sculptor.h"

#define STOREY 1.25f
#define OVERHANG 0.16f

static const Finish whitewash = {{{0.74f, 0.7f, 0.62f}}, .roughness = 0.3f, .gloss = 0.15f};
static const Finish iron = {{{0.03f, 0.035f, 0.04f}}, .roughness = 0.2f, .gloss = 0.6f};

/* One side of a building. Seen from outside, `across` runs to the right. */
typedef struct {
    vec3s foot, across, out;
} Facade;

static Facade facade_towards(vec3s middle, vec3s out, float distance) {
    return (Facade){glms_vec3_muladds(out, distance, middle), glms_vec3_cross(GLMS_YUP, out), out};
}

static vec3s on_facade(const Facade *facade, float x, float y, float out) {
    vec3s point = glms_vec3_muladds(facade->across, x, facade->foot);
    return glms_vec3_muladds(facade->out, out, glms_vec3_muladds(GLMS_YUP, y, point));
}

static void add_panel(Sculptor *sculptor, const Facade *facade, float x, float width, Span heights,
                      float thickness) {
    vec3s rim[] = {on_facade(facade, x - width / 2, heights.low, 0),
                   on_facade(facade, x + width / 2, heights.low, 0),
                   on_facade(facade, x + width / 2, heights.high, 0),
                   on_facade(facade, x - width / 2, heights.high, 0)};
    sculpt_slab(sculptor, rim, 4, thickness, 0.005f);
}

static Finish paint(vec3s colour) {
    return (Finish){colour, .roughness = 0.3f, .gloss = 0.45f};
}

/* --- Cottages */

static void add_window(Sculptor *sculptor, const Facade *facade, float x, float sill,
                       vec3s shutters) {
    const float width = 0.36f, height = 0.52f;
    Span glass = {sill, sill + height};
    sculptor->finish = whitewash;
    add_panel(sculptor, facade, x, width + 0.09f, (Span){sill, glass.high + 0.05f}, 0.02f);
    add_panel(sculptor, facade, x, width + 0.16f, (Span){sill - 0.06f, sill}, 0.08f);
    add_panel(sculptor, facade, x, 0.03f, glass, 0.04f);
    add_panel(sculptor, facade, x, width, (Span){sill + 0.3f, sill + 0.33f}, 0.04f);
    bool is_lit = vary(sculptor, 0, 1) < 0.7f;
    sculptor->finish = (Finish){{{0.045f, 0.06f, 0.075f}}, .gloss = 1, .glow = is_lit ? 5 : 0};
    add_panel(sculptor, facade, x, width, glass, 0.028f);
    sculptor->finish = paint(shutters);
    for (int side = -1; side <= 1; side += 2)
        add_panel(sculptor, facade, x + (float)side * 0.31f, 0.16f, glass, 0.035f);
}

/* Under a striped awning. */
static void add_door(Sculptor *sculptor, const Facade *facade, float x, vec3s colour) {
    enum { STRIPES = 7 };
    const float stripe = 0.12f, top = 1.2f;
    sculptor->finish = whitewash;
    add_panel(sculptor, facade, x, 0.6f, (Span){0, 1.02f}, 0.06f);
    sculptor->finish = paint(colour);
    for (int i = -1; i <= 1; i++)
        add_panel(sculptor, facade, x + 0.16f * (float)i, 0.152f, (Span){0.08f, 0.96f}, 0.075f);
    choose_stone(sculptor, 0.1f);
    add_panel(sculptor, facade, x, 0.72f, (Span){-0.1f, 0.08f}, 0.3f);
    for (int i = 0; i < STRIPES; i++) {
        float at = x + stripe * ((float)i - (STRIPES - 1) / 2.0f);
        vec3s cloth[] = {on_facade(facade, at, top, 0), on_facade(facade, at, top - 0.13f, 0.36f),
                         on_facade(facade, at, top - 0.22f, 0.39f)};
        sculptor->finish = i % 2 ? whitewash : paint(colour);
        sculpt_beam(sculptor, cloth, 3, facade->across, (vec2s){{stripe / 2, 0.012f}});
    }
}

/* It is dim at its foot and under the eaves. With a gable, `ridge` is higher than they are. */
static void add_plaster(Sculptor *sculptor, const Facade *facade, float width, float eaves,
                        float ridge) {
    const vec2s rows[] = {{{-0.3f, 0.5f}}, {{0.7f, 0}}, {{eaves - 0.4f, 0}}, {{eaves, 0.25f}}};
    int first = sculptor->vertex_count;
    for (int row = 0; row < ARRAY_COUNT(rows); row++) {
        for (int i = -1; i <= 1; i++) {
            float x = (float)i * width / 2, y = row == 3 && i == 0 ? ridge : rows[row].x;
            sculpt_vertex(sculptor, on_facade(facade, x, y, 0), (vec2s){{x, y}}, rows[row].y);
        }
        if (row > 0) sculpt_strip(sculptor, first + 3 * row - 3, first + 3 * row, 3, false);
    }
}

static void add_footing(Sculptor *sculptor, const Facade *facade, float width) {
    int stones = (int)(width / 0.4f);
    float each = (width + 0.08f) / (float)stones;
    for (int i = 0; i < stones; i++) {
        choose_stone(sculptor, 0.25f);
        add_panel(sculptor, facade, each * ((float)i + 0.5f - (float)stones / 2), each - 0.012f,
                  (Span){-0.3f, vary(sculptor, 0.2f, 0.3f)}, 0.04f);
    }
}

/* The slope above a side wall. */
static void add_roof(Sculptor *sculptor, const Facade *side, const Structure *cottage) {
    const float half = COTTAGE_DEPTH / 2 + OVERHANG, run = cottage->size / 2;
    float ridge = cottage_ridge(cottage) + 0.02f;
    float edge = glm_lerp(ridge, cottage_eaves(cottage), 1 + OVERHANG / run);
    vec3s slope[] = {on_facade(side, 0, ridge, -run), on_facade(side, 0, edge, OVERHANG)};
    int ribs = sculptor->is_sparse ? 10 : 14, rows = sculptor->is_sparse ? 1 : 4;
    for (int i = 0; i < ribs * rows; i++) {
        int rib = i / rows, row = i % rows;
        float x = 2 * half * (((float)rib + 0.5f) / (float)ribs - 0.5f);
        vec3s top = on_facade(side, x, ridge + 0.04f, -run);
        vec3s eave = on_facade(side, x, edge + 0.02f, OVERHANG + 0.03f);
        sculpt_tile(sculptor, glms_vec3_lerp(top, eave, (float)row / (float)rows),
                    glms_vec3_lerp(top, eave, (float)(row + 1) / (float)rows), half / (float)ribs);
    }
    sculptor->finish = (Finish){{{0.16f, 0.06f, 0.035f}}, .roughness = 0.6f};
    sculpt_beam(sculptor, slope, 2, side->across, (vec2s){{half, 0.04f}});
}

static void add_chimney(Sculptor *sculptor, vec3s foot, vec3s across) {
    static const ProfilePoint pot[] = {
        {0.085f, 0.85f, 0.4f, 0}, {0.065f, 1.08f, 0, 0}, {0.08f, 1.1f, 0, 0}, {0, 1.09f, 1, 0}};
    sculptor->finish = whitewash;
    vec3s stack[] = {foot, glms_vec3_muladds(GLMS_YUP, 0.8f, foot),
                     glms_vec3_muladds(GLMS_YUP, 0.87f, foot)};
    sculpt_beam(sculptor, stack, 2, across, (vec2s){{0.14f, 0.17f}});
    sculpt_beam(sculptor, stack + 1, 2, across, (vec2s){{0.18f, 0.21f}});
    sculptor->finish = (Finish){{{0.42f, 0.15f, 0.06f}}, .roughness = 0.5f};
    sculpt_lathe(sculptor, glms_translate_make(foot), ROUND, pot, ARRAY_COUNT(pot));
}

void sculpt_cottage(Sculptor *sculptor, const Structure *cottage) {
    static const struct {
        vec3s plaster, woodwork;
    } schemes[] = {
        {{{0.78f, 0.5f, 0.16f}}, {{0.03f, 0.17f, 0.2f}}},
        {{{0.3f, 0.5f, 0.6f}}, {{0.6f, 0.56f, 0.48f}}},
        {{{0.72f, 0.27f, 0.18f}}, {{0.04f, 0.15f, 0.08f}}},
        {{{0.76f, 0.69f, 0.56f}}, {{0.03f, 0.12f, 0.36f}}},
        {{{0.4f, 0.55f, 0.36f}}, {{0.42f, 0.06f, 0.035f}}},
    };
    /* In turn, so that neighbours differ. */
    int scheme = (int)(cottage - sculptor->terrain->level.structures) % ARRAY_COUNT(schemes);
    vec3s foot = structure_foot(sculptor->terrain, cottage), woodwork = schemes[scheme].woodwork;
    vec3s out = at_height(glms_vec2_normalize(glms_vec2_sub(cottage->end, cottage->place)), 0);
    float eaves = cottage_eaves(cottage), ridge = cottage_ridge(cottage);
    for (int side = 0; side < 4; side++, out = glms_vec3_cross(GLMS_YUP, out)) {
        bool has_gable = side % 2 == 0;
        float width = has_gable ? cottage->size : COTTAGE_DEPTH;
        Facade facade = facade_towards(foot, out, (has_gable ? COTTAGE_DEPTH : cottage->size) / 2);
        add_footing(sculptor, &facade, width);
        int bays = has_gable ? (int)(width / 0.9f) : 1, door = side == 0 ? scheme % bays : -1;
        for (int i = 0; i < bays * (int)(eaves / STOREY + 0.2f); i++) {
            int storey = i / bays;
            float x = width * (((float)(i % bays) + 0.5f) / (float)bays - 0.5f);
            if (i == door)
                add_door(sculptor, &facade, x, woodwork);
            else
                add_window(sculptor, &facade, x, 0.47f + 1.1f * (float)storey, woodwork);
        }
        /* After what lies on it, so that the depth test saves shading what that hides. */
        sculptor->finish = (Finish){schemes[scheme].plaster, .roughness = 0.25f, .gloss = 0.1f};
        add_plaster(sculptor, &facade, width, eaves, has_gable ? ridge : eaves);
        sculptor_end_part(sculptor, on_ground(out));
        if (!has_gable) add_roof(sculptor, &facade, cottage);
        sculptor_end_part(sculptor, glms_vec2_zero());
    }
    Facade front = facade_towards(foot, out, COTTAGE_DEPTH / 2);
    sculpt_tile(sculptor, on_facade(&front, 0, ridge + 0.05f, -COTTAGE_DEPTH - OVERHANG),
                on_facade(&front, 0, ridge + 0.05f, OVERHANG + 0.03f), 0.13f);
    add_chimney(sculptor, on_facade(&front, scheme % 2 ? 0.4f : -0.4f, ridge - 0.5f, -1.5f),
                front.across);
}

/* --- The lighthouse. Sizes are shares of its height. */

enum { TOWER_SIDES = 12, TOWER_BANDS = 5 };
#define GALLERY 0.7f

static float tower_radius(float height) {
    return glm_lerp(0.88f, 0.55f, height / GALLERY) * LIGHTHOUSE_RADIUS;
}

/* Posts, and a rail along their tops. */
static void add_railing(Sculptor *sculptor, mat4s transform, int posts, float radius,
                        Span heights) {
    for (int i = 0; i < posts; i++) {
        vec3s points[3];
        for (int k = 0; k < 3; k++) {
            float angle = 2 * GLM_PIf * (float)(i + (k == 2)) / (float)posts;
            vec3s own = {
                {radius * cosf(angle), k ? heights.high : heights.low, radius * sinf(angle)}};
            points[k] = glms_mat4_mulv3(transform, own, 1);
        }
        sculpt_beam(sculptor, points, 2, GLMS_XUP, (vec2s){{0.012f, 0.012f}});
        sculpt_beam(sculptor, points + 1, 2, GLMS_YUP, (vec2s){{0.014f, 0.014f}});
    }
}

void sculpt_lighthouse(Sculptor *sculptor, const Structure *lighthouse) {
    static const ProfilePoint plinth[] = {{LIGHTHOUSE_RADIUS, -0.5f, 0.6f, 0},
                                          {LIGHTHOUSE_RADIUS, 0.045f, 0, 0},
                                          {0, 0.05f, 0.5f, 0}};
    static const ProfilePoint gallery[] = {{0.08f, GALLERY - 0.04f, 0.5f, 0},
                                           {0.13f, GALLERY, 0.2f, 0},
                                           {0.13f, GALLERY + 0.015f, 0, 0},
                                           {0.07f, GALLERY + 0.016f, 0.4f, 0},
                                           {0.07f, 0.76f, 0, 0}};
    static const ProfilePoint lamp[] = {{0.064f, 0.76f, 0, 0}, {0.064f, 0.865f, 0.3f, 0}};
    static const ProfilePoint dome[] = {
        {0, 0.86f, 0.7f, 0},  {0.092f, 0.86f, 0, 0}, {0.07f, 0.9f, 0, 0}, {0.04f, 0.935f, 0, 0},
        {0.01f, 0.95f, 0, 0}, {0.02f, 0.97f, 0, 0},  {0, 1, 0, 0}};
    const Finish red = paint((vec3s){{0.6f, 0.045f, 0.03f}});
    vec3s foot = structure_foot(sculptor->terrain, lighthouse);
    float size = lighthouse->size;
    mat4s transform = glms_scale_uni(glms_translate_make(foot), size);
    choose_stone(sculptor, 0.3f);
    sculpt_lathe(sculptor, transform, TOWER_SIDES, plinth, ARRAY_COUNT(plinth));
    for (int band = 0; band < TOWER_BANDS; band++) {
        float low = GALLERY * (float)band / TOWER_BANDS, high = low + GALLERY / TOWER_BANDS;
        sculptor->finish = band % 2 ? red : whitewash;
        sculpt_lathe(
            sculptor, transform, TOWER_SIDES,
            (ProfilePoint[]){{tower_radius(low), low, 0, 0}, {tower_radius(high), high, 0, 0}}, 2);
        /* A door and then windows, which climb round with the stair. */
        float angle = 1.2f + 0.9f * (float)band, middle = (low + high) / 2;
        Facade facade = facade_towards(foot, (vec3s){{cosf(angle), 0, sinf(angle)}},
                                       0.9f * size * tower_radius(middle));
        sculptor->finish = iron;
        if (band % 2 == 0)
            add_panel(sculptor, &facade, 0, size * (band ? 0.03f : 0.06f),
                      (Span){size * (middle - 0.03f), size * (middle + (band ? 0.02f : 0.09f))},
                      0.017f * size);
    }
    sculptor->finish = whitewash;
    sculpt_lathe(sculptor, transform, TOWER_SIDES, gallery, ARRAY_COUNT(gallery));
    sculptor->finish = (Finish){{{0.8f, 0.7f, 0.42f}}, .gloss = 1, .glow = 2};
    sculpt_lathe(sculptor, transform, TOWER_SIDES, lamp, ARRAY_COUNT(lamp));
    sculptor->finish = red;
    sculpt_lathe(sculptor, transform, TOWER_SIDES, dome, ARRAY_COUNT(dome));
    sculptor->finish = iron;
    add_railing(sculptor, transform, TOWER_SIDES / 2, 0.067f, (Span){0.76f, 0.86f});
    add_railing(sculptor, transform, TOWER_SIDES, 0.122f, (Span){GALLERY, GALLERY + 0.075f});
}
