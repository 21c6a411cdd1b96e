#include "base/hash.h"
#include "base/random.h"
#include "cpus.h"
#include "unit.h"

#include <stdlib.h>

static int compare_hashes(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* Zeros are the hard case, and what calm water is made of. */
static void every_bit_length_and_start_gives_its_own_hash(void **state) {
    (void)state;
    enum { SIZE = 303 };
    unsigned char bytes[SIZE] = {0};
    uint32_t hashes[SIZE * 10];
    int count = 0;
    for (int i = 0; i < SIZE; i++) {
        hashes[count++] = hash_bytes(0, bytes, i);
        hashes[count++] = hash_bytes(0x1234567u * (i + 1), bytes, SIZE);
        for (int bit = 0; bit < 8; bit++) {
            bytes[i] = (unsigned char)(1 << bit);
            hashes[count++] = hash_bytes(0, bytes, SIZE);
        }
        bytes[i] = 0;
    }
    qsort(hashes, count, sizeof hashes[0], compare_hashes);
    for (int i = 1; i < count; i++) assert_int_not_equal(hashes[i - 1], hashes[i]);
}

static void two_changes_of_sign_do_not_cancel(void **state) {
    (void)state;
    float values[100] = {0};
    uint32_t hash = hash_bytes(0, values, sizeof values);
    for (int i = 0; i < 100; i++) {
        for (int j = 0; j < i; j++) {
            values[i] = values[j] = -0.0f;
            assert_int_not_equal(hash_bytes(0, values, sizeof values), hash);
            values[i] = values[j] = 0;
        }
    }
}

static void a_bulk_hash_covers_everything_and_is_the_same_on_every_machine(void **state) {
    (void)state;
    enum { SIZE = 3000001 };
    static unsigned char bytes[SIZE];
    Random random = random_seeded(1, STREAM_RAIN);
    for (int i = 0; i < SIZE; i++) bytes[i] = (unsigned char)random_bits(&random);
    Cpu cpus[CPUS_MAX];
    int count = list_cpus(cpus);
    uint32_t hash = hash_bulk(0, bytes, SIZE, &(Cpu){0});
    for (int way = 0; way < count; way++)
        assert_int_equal(hash_bulk(0, bytes, SIZE, &cpus[way]), hash);
    for (int i = 0; i < SIZE; i += SIZE / 24) {
        bytes[i] ^= 1;
        assert_int_not_equal(hash_bulk(0, bytes, SIZE, &cpus[count - 1]), hash);
        bytes[i] ^= 1;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bit_length_and_start_gives_its_own_hash),
        cmocka_unit_test(two_changes_of_sign_do_not_cancel),
        cmocka_unit_test(a_bulk_hash_covers_everything_and_is_the_same_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
