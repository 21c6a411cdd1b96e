unit_tests += []
subdir('capture')
subdir('demo')
subdir('script')
subdir('settings')
subdir('slides')
subdir('sound')
subdir('ui')
