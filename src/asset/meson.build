asset_sources = files('model.c', 'picture.c')

asset_needs = [base, cglm, libm, sdl, sdl_image]
asset = declare_dependency(
  link_with: static_library('asset', asset_sources, dependencies: asset_needs),
  dependencies: asset_needs,
)
