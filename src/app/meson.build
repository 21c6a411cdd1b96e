app_sources = files('inspect.c', 'machine.c')
subdir('bench')
subdir('capture')
subdir('demo')
subdir('script')
subdir('settings')
subdir('slides')
subdir('sound')
subdir('ui')

app_needs = [inih, platform, render, zlib]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
