unit_tests += [['gfx', files('test_gfx.c'), [gfx, platform]]]
