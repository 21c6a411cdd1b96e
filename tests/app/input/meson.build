unit_tests += [['picking', files('test_picking.c'), app]]
