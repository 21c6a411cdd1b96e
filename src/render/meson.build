render_sources = run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null 2>/dev/null; true', check: true).stdout().split()
render_needs = [asset, sim, gfx]

render = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
