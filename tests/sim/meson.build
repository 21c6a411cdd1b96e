unit_tests += [['hash', files('test_hash.c'), sim]]
subdir('land')
subdir('particles')
subdir('water')

foreach topic : ['camera', 'flight', 'round', 'target', 'view', 'weather', 'world']
  unit_tests += [[topic, files('test_' + topic + '.c'), sim]]
endforeach
