unit_tests += [['pool', files('test_pool.c'), sim]]
