unit_tests += [['process', files('test_process.c'), platform]]
unit_tests += [['workers', files('test_workers.c'), platform]]
unit_tests += [['files', files('test_files.c'), platform]]
