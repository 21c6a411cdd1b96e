app_sources += files(
  'ambience.c',
  'cues.c',
  'echo.c',
  'flights.c',
  'limiter.c',
  'mixer.c',
  'place.c',
  'sound.c',
  'source.c',
  'voices.c',
)
