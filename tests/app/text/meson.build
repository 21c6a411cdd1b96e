unit_tests += [['json', files('test_json.c'), app]]
