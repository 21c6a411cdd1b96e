foreach name : [
  'ballistics',
  'bodies',
  'camera',
  'effects',
  'level',
  'particles',
  'round',
  'scenery',
  'target',
  'terrain',
  'view',
  'weather',
  'world',
]
  unit_tests += [[name, files('test_@0@.c'.format(name)), sim]]
endforeach
