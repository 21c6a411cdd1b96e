unit_tests += [
  ['game', files('test_game.c'), app],
  ['machine', files('test_machine.c'), app],
  ['timeline', files('test_timeline.c'), app],
]
subdir('capture')
subdir('demo')
subdir('input')
subdir('play')
subdir('script')
subdir('slides')
