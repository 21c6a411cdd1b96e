unit_tests += [['machine', files('test_machine.c'), app]]
subdir('capture')
subdir('demo')
subdir('script')
subdir('settings')
subdir('slides')
subdir('sound')
subdir('ui')
