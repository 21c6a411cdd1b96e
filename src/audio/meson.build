audio_sources = [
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
]
audio_needs = [platform, sim]

audio = declare_dependency(
  link_with: static_library(
    'audio',
    audio_sources,
    dependencies: audio_needs,
  ),
  dependencies: audio_needs,
)
