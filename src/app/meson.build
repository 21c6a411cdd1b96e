app_sources = run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null 2>/dev/null; true', check: true).stdout().split()

app_needs = [audio, libjpeg, libpng, ui, zlib]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
