unit_tests += [['files', files('test_files.c'), base]]
