unit_tests += [
  ['settings', files('test_settings.c'), app],
  ['settings_file', files('test_settings_file.c'), app],
  ['scores', files('test_scores.c'), app],
]
