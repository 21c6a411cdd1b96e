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

static void textbook_step(Textbook *book, WaterModel model) {
    FOR_EACH_CELL(book) {
        book->inner[y][x] = 0.06 * book->now[y][x] - 0.11 * laplacian(book, book->now, x, y) +
                            0.016 * (book->now[y][x] - book->before[y][x]);
    }
    FOR_EACH_CELL(book) {
        double keep = book->keep[y][x];
        double pull = model == WATER_EIGHT_PIXEL
                          ? stencil(book, book->now, x, y, (double[]){0, 0.25, 0.25})
                          : 2 * book->now[y][x] + laplacian(book, book->inner, x, y);
        book->next[y][x] = book->wet[y][x] * (keep * pull - keep * keep * book->before[y][x]);
    }
    FOR_EACH_CELL(book) {
        book->before[y][x] = book->now[y][x];
        book->now[y][x] = book->next[y][x];
    }
}

static Textbook *textbook_copy_of(const Water *water) {
    const WaterDesc *desc = &water->desc;
    Textbook *book = calloc(1, sizeof *book);
    int band = book->band = desc->edge == WATER_ABSORB ? BAND : 0;
    book->width = desc->width + 2 * band;
    book->height = desc->height + 2 * band;
    FOR_EACH_CELL(book) {
        double seen_x = fmin(fmax(x - band, 0), desc->width - 1);
        double seen_y = fmin(fmax(y - band, 0), desc->height - 1);
        double depth = fmax(fabs(x - band - seen_x), fabs(y - band - seen_y)) / BAND;
        float u = (float)((seen_x + 0.5) / desc->width), v = (float)((seen_y + 0.5) / desc->height);
        book->keep[y][x] = (1.0 - desc->damping) * (1 - 0.08 * depth * depth);
        book->wet[y][x] = !desc->is_wet || desc->is_wet(desc->shape, u, v);
        book->now[y][x] = cell(water, water->now, x - band, y - band);
        book->before[y][x] = cell(water, water->before, x - band, y - band);
    }
    return book;
}

static void expect_textbook_steps(WaterDesc desc) {
    Water water = make_water(desc);
    Random random = random_seeded(desc.width, STREAM_RAIN);
    rain_on(&water, &random, 40);
    assert_true(energy_of(&water) > 0);
    Textbook *book = textbook_copy_of(&water);
    for (int step = 0; step < 31; step++) textbook_step(book, desc.model);
    take_steps(&water, 31);
    FOR_EACH_CELL(book) {
        double height = cell(&water, water.now, x - book->band, y - book->band);
        assert_near(height, book->now[y][x], book->wet[y][x] ? 2e-4 : 0);
    }
    free(book);
    water_free(&water);
}

static void both_models_follow_their_formulas(void **state) {
    (void)state;
    static const WaterDesc grids[] = {
        {64, 48, .edge = WATER_REFLECT, .damping = 0.01f},
        {67, 33, .edge = WATER_REFLECT},
        {1, 1, .edge = WATER_REFLECT},
        {1, 40, .edge = WATER_REFLECT, .damping = 0.1f},
        {50, 1, .edge = WATER_ABSORB},
        {75, 30, .edge = WATER_ABSORB, .damping = 0.02f},
        {150, 70, .edge = WATER_REFLECT, .damping = 0.01f, .is_wet = is_pond},
        {131, 45, .edge = WATER_ABSORB, .damping = 0.01f, .is_wet = is_pond},
    };
    FOR_EACH_MODEL(model) {
        for (int i = 0; i < ARRAY_COUNT(grids); i++) {
            WaterDesc desc = grids[i];
            desc.model = model;
            expect_textbook_steps(desc);
        }
    }
}

static void one_raised_cell_passes_a_quarter_to_each_neighbour(void **state) {
    (void)state;
    Water water = make_water((WaterDesc){9, 9, WATER_EIGHT_PIXEL, .damping = 0.5f});
    water_add_blob(&water, 4, 4, 0.5f, 16);
    take_steps(&water, 1);
    for (int y = 0; y < 9; y++) {
        for (int x = 0; x < 9; x++) {
            double away = fmax(abs(x - 4), abs(y - 4));
            assert_near(cell(&water, water.now, x, y), away == 0 ? -4 : away == 1 ? 2 : 0, 0);
        }
    }
    water_free(&water);
}

static uint32_t hash_of_a_shower(WaterDesc desc, const Cpu *cpu, double *energy) {
    Water water = make_water(desc);
    Random random = random_seeded(7, STREAM_RAIN);
    for (int step = 0; step < 25; step++) {
        rain_on(&water, &random, 30);
        water_step(&water, cpu);
    }
    if (cpu->parallel.threads > 2) assert_true(water_threads(&water, cpu) > 2);
    *energy = water_energy(&water, cpu);
    uint32_t hash = water_hash(&water, cpu, 0);
    water_free(&water);
    return hash;
}

/* The hashes are written out so that other compilers and processors are held to the same bits. */
static void every_instruction_set_and_thread_count_gives_the_same_bits(void **state) {
    (void)state;
    static const struct {
        WaterDesc desc;
        uint32_t hash;
    } cases[] = {
        {{411, 377, WATER_CAPILLARY, WATER_ABSORB, 0.01f, .is_wet = is_pond}, 0x7B219E5A},
        {{411, 377, WATER_EIGHT_PIXEL, WATER_ABSORB, 0.01f, .is_wet = is_pond}, 0x63C3EFBB},
        {{512, 515, WATER_CAPILLARY, WATER_REFLECT, .damping = 0.02f}, 0xEEDE5697},
        {{512, 515, WATER_EIGHT_PIXEL, WATER_REFLECT, .damping = 0.02f}, 0xB27597C4},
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
