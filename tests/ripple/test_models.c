/* The step against its formulas, written out here cell by cell in double precision. */
#include "base/array.h"
#include "ripple/grids.h"

#include <stdlib.h>

enum { SIDE_MAX = 208, BAND = 24 };

typedef double Field[SIDE_MAX][SIDE_MAX];

typedef struct {
    int width, height, band;
    Field now, before, keep, wet, inner, next;
} Textbook;

static double stencil(const Textbook *book, Field field, int x, int y, const double weights[3]) {
    double sum = 0;
    for (int j = y - 1; j <= y + 1; j++)
        for (int i = x - 1; i <= x + 1; i++)
            if (i >= 0 && i < book->width && j >= 0 && j < book->height)
                sum += weights[abs(i - x) + abs(j - y)] * field[j][i];
    return sum;
}

static double laplacian(const Textbook *book, Field field, int x, int y) {
    return book->wet[y][x] * stencil(book, field, x, y, (double[]){-20.0 / 6, 4.0 / 6, 1.0 / 6});
}

#define FOR_EACH_CELL(book)                                                                        \
    for (int y = 0; y < (book)->height; y++)                                                       \
        for (int x = 0; x < (book)->width; x++)

static void textbook_step(Textbook *book, RippleModel model) {
    FOR_EACH_CELL(book) {
        book->inner[y][x] = 0.06 * book->now[y][x] - 0.11 * laplacian(book, book->now, x, y) +
                            0.016 * (book->now[y][x] - book->before[y][x]);
    }
    FOR_EACH_CELL(book) {
        double keep = book->keep[y][x];
        double pull = model == RIPPLE_EIGHT_PIXEL
                          ? stencil(book, book->now, x, y, (double[]){0, 0.25, 0.25})
                          : 2 * book->now[y][x] + laplacian(book, book->inner, x, y);
        book->next[y][x] = book->wet[y][x] * (keep * pull - keep * keep * book->before[y][x]);
    }
    FOR_EACH_CELL(book) {
        book->before[y][x] = book->now[y][x];
        book->now[y][x] = book->next[y][x];
    }
}

static Textbook *textbook_copy_of(const Ripple *water) {
    const RippleDesc whole = ripple_desc(water), *desc = &whole;
    Textbook *book = calloc(1, sizeof *book);
    int band = book->band = desc->edge == RIPPLE_ABSORB ? BAND : 0;
    book->width = desc->width + 2 * band;
    book->height = desc->length + 2 * band;
    FOR_EACH_CELL(book) {
        double seen_x = fmin(fmax(x - band, 0), desc->width - 1);
        double seen_y = fmin(fmax(y - band, 0), desc->length - 1);
        double depth = fmax(fabs(x - band - seen_x), fabs(y - band - seen_y)) / BAND;
        book->keep[y][x] = (1.0 - desc->damping) * (1 - 0.08 * depth * depth);
        book->wet[y][x] = is_wet(desc, seen_x, seen_y);
        book->now[y][x] = cell_now(water, x - band, y - band);
        book->before[y][x] = cell_before(water, x - band, y - band);
    }
    return book;
}

static void expect_textbook_steps(RippleDesc desc) {
    Ripple *water = make_water(desc);
    Random random = random_seeded(desc.width, STREAM_RAIN);
    rain_on(water, &random, 40);
    assert_true(ripple_energy(water) > 0);
    Textbook *book = textbook_copy_of(water);
    for (int step = 0; step < 31; step++) textbook_step(book, desc.model);
    take_steps(water, 31);
    FOR_EACH_CELL(book) {
        double height = cell_now(water, x - book->band, y - book->band);
        assert_near(height, book->now[y][x], book->wet[y][x] ? 2e-4 : 0);
    }
    free(book);
    ripple_destroy(water);
}

static void both_models_follow_their_formulas(void **state) {
    (void)state;
    static const RippleDesc grids[] = {
        {64, 48, .edge = RIPPLE_REFLECT, .damping = 0.01f},
        {67, 33, .edge = RIPPLE_REFLECT},
        {1, 1, .edge = RIPPLE_REFLECT},
        {1, 40, .edge = RIPPLE_REFLECT, .damping = 0.1f},
        {50, 1, .edge = RIPPLE_ABSORB},
        {75, 30, .edge = RIPPLE_ABSORB, .damping = 0.02f},
        {150, 70, .edge = RIPPLE_REFLECT, .damping = 0.01f, .depth_at = small_pond},
        {131, 45, .edge = RIPPLE_ABSORB, .damping = 0.01f, .depth_at = small_pond},
    };
    FOR_EACH_STENCIL(model) {
        for (int i = 0; i < ARRAY_COUNT(grids); i++) {
            RippleDesc desc = grids[i];
            desc.model = model;
            expect_textbook_steps(desc);
        }
    }
}

static void one_raised_cell_passes_a_quarter_to_each_neighbour(void **state) {
    (void)state;
    Ripple *water = make_water((RippleDesc){9, 9, RIPPLE_EIGHT_PIXEL, .damping = 0.5f});
    ripple_add_blob(water, 4, 4, 0.5f, 16);
    take_steps(water, 1);
    for (int y = 0; y < 9; y++) {
        for (int x = 0; x < 9; x++) {
            double away = fmax(abs(x - 4), abs(y - 4));
            assert_near(cell_now(water, x, y), away == 0 ? -4 : away == 1 ? 2 : 0, 0);
        }
    }
    ripple_destroy(water);
}

static uint32_t hash_of_a_shower(RippleDesc desc, const Cpu *cpu, double *energy) {
    Ripple *water = make_water(on_cpu(desc, cpu));
    Random random = random_seeded(7, STREAM_RAIN);
    for (int step = 0; step < 25; step++) {
        rain_on(water, &random, 30);
        ripple_step(water);
    }
    if (cpu->parallel.threads > 2) assert_true(ripple_grid(water).threads > 2);
    *energy = ripple_energy(water);
    uint32_t hash = hash_of(water);
    ripple_destroy(water);
    return hash;
}

static float large_pond(const void *bed, float x, float z) {
    return small_pond(bed, x / 2.74f, z / 5.4f);
}

/* The hashes are written out so that other compilers and processors are held to the same bits. */
static void every_instruction_set_and_thread_count_gives_the_same_bits(void **state) {
    (void)state;
    static const struct {
        RippleDesc desc;
        uint32_t hash;
    } cases[] = {
        {{411, 377, RIPPLE_CAPILLARY, RIPPLE_ABSORB, 0.01f, .depth_at = large_pond}, 0xBD2DB057},
        {{411, 377, RIPPLE_EIGHT_PIXEL, RIPPLE_ABSORB, 0.01f, .depth_at = large_pond}, 0x3301A9BC},
        {{512, 515, RIPPLE_CAPILLARY, RIPPLE_REFLECT, .damping = 0.02f}, 0x07743E56},
        {{512, 515, RIPPLE_EIGHT_PIXEL, RIPPLE_REFLECT, .damping = 0.02f}, 0xD2845680},
        {{555, 531, RIPPLE_GRAVITY, RIPPLE_ABSORB, 0.01f, .depth_at = large_pond, .beach_depth = 3,
          .viscosity = 1},
         0x47EEB6F8},
        {{512, 591, RIPPLE_GRAVITY, RIPPLE_REFLECT, .depth = 300}, 0x74AEF473},
    };
    Cpu cpus[CPUS_MAX];
    int count = list_cpus(cpus);
    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        double energies[CPUS_MAX];
        for (int way = 0; way < count; way++) {
            uint32_t hash = hash_of_a_shower(cases[i].desc, &cpus[way], &energies[way]);
            assert_int_equal(hash, cases[i].hash);
            assert_near(energies[way], energies[0], 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_models_follow_their_formulas),
        cmocka_unit_test(one_raised_cell_passes_a_quarter_to_each_neighbour),
        cmocka_unit_test(every_instruction_set_and_thread_count_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
