app_sources = files(
  'game.c',
  'headless.c',
  'inspect.c',
  'machine.c',
  'report.c',
  'setup.c',
  'show.c',
  'stage.c',
  'timeline.c',
)
subdir('bench')
subdir('capture')
subdir('demo')
subdir('input')
subdir('play')
subdir('script')
subdir('slides')

app_needs = [audio, libjpeg, libpng, ui, zlib]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
