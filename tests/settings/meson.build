unit_tests += [
  ['settings', files('test_settings.c'), app],
  ['settings_file', files('test_settings_file.c'), app],
  ['saved_game', files('test_saved_game.c'), app],
  ['scores', files('test_scores.c'), app],
]
