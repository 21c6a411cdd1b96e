unit_tests += [['slides', files('test_slides.c'), app]]
