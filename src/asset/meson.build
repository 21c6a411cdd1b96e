asset_sources = files(
  'coarsen.c',
  'disk.c',
  'missile.c',
  'model.c',
  'model_fit.c',
  'picture.c',
  'picture_header.c',
  'shrinker.c',
  'studio/assembly.c',
  'studio/chunk.c',
  'studio/name.c',
  'studio/placement.c',
  'studio/scene.c',
  'studio/scene_check.c',
  'studio/shading.c',
  'studio/studio.c',
  'studio/texture_search.c',
  'studio/textures.c',
)

asset_needs = [base, cglm, dependency('libexif', include_type: 'system'), libm, sdl, sdl_image]
asset = declare_dependency(
  link_with: static_library('asset', asset_sources, dependencies: asset_needs),
  dependencies: asset_needs,
)
