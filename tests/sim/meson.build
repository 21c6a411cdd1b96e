unit_tests += [['hash', files('test_hash.c'), sim]]
subdir('land')
subdir('particles')
subdir('water')
