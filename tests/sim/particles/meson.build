unit_tests += [
  ['effects', files('test_effects.c'), sim],
  ['pool', files('test_pool.c'), sim],
]
