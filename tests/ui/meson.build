unit_tests += [
  ['ui_menu', files('seat.c', 'test_menu.c'), app],
  ['ui_hud', files('seat.c', 'test_hud.c'), app],
  ['ui_text', files('test_text.c'), ui],
]
