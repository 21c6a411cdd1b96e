unit_tests += [
  ['sound', files('listening.c', 'test_sound.c'), audio],
  ['synth', files('listening.c', 'test_synth.c'), audio],
]
