unit_tests += [
  ['overlay', files('test_overlay.c'), [render, platform]],
  ['overlay_text', files('test_text.c'), render],
]
