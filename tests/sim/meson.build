unit_tests += [['world', files('test_world.c'), sim]]
subdir('camera')
subdir('compute')
subdir('land')
subdir('particles')
subdir('pieces')
subdir('water')
subdir('weather')
