unit_tests += [
  ['hash', files('test_hash.c'), sim],
]
