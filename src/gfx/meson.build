gfx_needs = [base, glad]
gfx = declare_dependency(
  link_with: static_library('gfx', ['render_target.c'], dependencies: gfx_needs),
  dependencies: gfx_needs,
)
