unit_tests += [
  ['script', files('test_script.c'), app],
  ['replay', files('test_replay.c'), app],
]
