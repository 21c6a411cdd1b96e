unit_tests += [
  ['camera', files('test_camera.c'), sim],
  ['view', files('test_view.c'), sim],
]
