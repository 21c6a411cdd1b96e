gfx_sources = ['driver.c', 'mesh.c', 'render_target.c', 'shader.c', 'texture.c']
gfx_needs = [base, glad]

gfx = declare_dependency(
  link_with: static_library('gfx', gfx_sources, dependencies: gfx_needs),
  dependencies: gfx_needs,
)
