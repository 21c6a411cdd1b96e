audio_sources = run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null 2>/dev/null; true', check: true).stdout().split()
audio_needs = [platform, sim]

audio = declare_dependency(
  link_with: static_library(
    'audio',
    audio_sources,
    dependencies: audio_needs,
  ),
  dependencies: audio_needs,
)
