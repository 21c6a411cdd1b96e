unit_tests += [['capture', files('test_capture.c'), app]]
