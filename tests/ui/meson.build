ui_targets = files('targets.c')

unit_tests += [
  ['ui_menu', files('seat.c', 'test_menu.c') + ui_targets, ui],
  ['ui_hud', files('seat.c', 'test_hud.c') + ui_targets, ui],
  ['ui_levels', files('seat.c', 'test_levels.c') + ui_targets, ui],
  ['ui_text', files('test_text.c'), ui],
]
