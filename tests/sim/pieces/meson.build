unit_tests += [
  ['flight', files('test_flight.c'), sim],
  ['round', files('test_round.c'), sim],
  ['target', files('test_target.c'), sim],
]
