unit_tests += [['process', files('test_process.c'), platform]]
