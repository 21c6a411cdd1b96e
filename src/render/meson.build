render_sources = files('canvas.c', 'shader.c')
subdir('overlay')

render_needs = [asset, sim, glad, stb]
render = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_needs),
  dependencies: render_needs,
)
