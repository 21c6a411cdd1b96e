unit_tests += [
  ['sound', files('listening.c', 'test_sound.c'), audio],
  ['ambience', files('listening.c', 'test_ambience.c'), audio],
  ['synth', files('listening.c', 'test_synth.c'), audio],
]
