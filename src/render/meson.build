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
  'overlay.c',
  'picture.c',
  'post.c',
  'programs.c',
  'renderer.c',
  'shadow_map.c',
  'sky_dome.c',
  'terrain.c',
  'toy_mesh.c',
  'toys.c',
  'water.c',
  'water_view.c',
]
render_needs = [asset, sim, gfx]

render = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: render_needs,
  ),
  dependencies: render_needs,
)
