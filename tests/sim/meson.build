foreach name : [
  'attempt',
  'ballistics',
  'bodies',
  'camera',
  'effects',
  'foam',
  'level',
  'life',
  'particles',
  'puzzle',
  'round',
  'scenery',
  'shots',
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

# Each level's solution earns three stars. tools/test-slow has the rest of the proof.
test('campaign', prove, args: 'quick', suite: ['unit', 'simulation'], timeout: 300)
