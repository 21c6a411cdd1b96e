unit_tests += [
  ['sound', files('listening.c', 'test_sound.c'), app],
  ['sound_instruments', files('listening.c', 'test_instruments.c'), app],
]
