render_sources = files('picture_scene.c', 'relief.c', 'renderer.c', 'shader.c')
subdir('gpu')
subdir('overlay')
subdir('range')

render_needs = [asset, sim, gfx, stb]
render_kernels = []
foreach name, arguments : instruction_sets
  render_kernels += static_library(
    'render_' + name,
    'relief_kernel.c',
    c_args: arguments,
    dependencies: sim,
  )
endforeach
render = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    link_with: render_kernels,
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
