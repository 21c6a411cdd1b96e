unit_tests += [['director', files('test_director.c'), app]]
