unit_tests += [
  ['weather', files('test_weather.c'), sim],
]
