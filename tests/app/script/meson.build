unit_tests += [
  ['script', files('test_script.c'), app],
  ['replay', files('test_replay.c'), app],
  ['json', files('test_json.c'), app],
]
