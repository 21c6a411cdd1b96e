unit_tests += [
  ['scenery', files('test_scenery.c'), sim],
  ['terrain', files('test_terrain.c'), sim],
]
