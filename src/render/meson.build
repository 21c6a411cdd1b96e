render_sources = [
  'art.c',
  'bodies.c',
  'crate_mesh.c',
  'depth_sort.c',
  'effects.c',
  'foliage.c',
  'launcher_mesh.c',
  'lighting.c',
  'mesh_builder.c',
  'missile.c',
  'normal_map.c',
  'overlay.c',
  'picture.c',
  'post.c',
  'programs.c',
  'renderer.c',
  'shadow_map.c',
  'sky_dome.c',
  'terrain.c',
  'water.c',
]
render_needs = [asset, sim, gfx]

render_kernels = []
foreach name, arguments : instruction_sets
  render_kernels += static_library(
    'render_' + name,
    'normal_map_kernel.c',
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
