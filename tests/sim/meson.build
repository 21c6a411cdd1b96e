foreach name : [
  'ballistics',
  'bodies',
  'camera',
  'effects',
  'foam',
  'level',
  'life',
  'particles',
  'round',
  'scenery',
  'splash',
  'structure',
  'target',
  'terrain',
  'view',
  'weather',
  'world',
]
  unit_tests += [[name, files('test_@0@.c'.format(name)), sim]]
endforeach
