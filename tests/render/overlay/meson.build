unit_tests += [['overlay', files('test_overlay.c'), [ui, platform]]]
