asset_sources = files('disk.c', 'library.c')
asset_needs = [base, cglm, libm, on_demand, sdl]
subdir('image')
subdir('model')

asset = declare_dependency(
  link_with: static_library('asset', asset_sources, dependencies: asset_needs),
  dependencies: asset_needs,
)
