ui_sources = run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null 2>/dev/null; true', check: true).stdout().split()
ui_needs = [render, settings, stb]

ui = declare_dependency(
  link_with: static_library(
    'ui',
    ui_sources,
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
