unit_tests += []
subdir('land')
subdir('particles')
subdir('water')
