audio_sources = [
  'ambience.c',
  'cues.c',
  'effects.c',
  'missiles.c',
  'songs.c',
  'sound.c',
  'synth.c',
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
