unit_tests += []
subdir('overlay')
