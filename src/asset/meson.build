asset_sources = [
  'image/colour_space.c',
  'image/image_reader.c',
  'image/image_resize.c',
  'image/picture.c',
  'library.c',
  'model/3ds/chunk.c',
  'model/3ds/keyframer.c',
  'model/3ds/load_3ds.c',
  'model/3ds/normals.c',
  'model/3ds/parse.c',
  'model/file_search.c',
  'model/mesh_lod.c',
  'model/model.c',
  'model/model_file.c',
  'model/model_fit.c',
  'model/name.c',
  'model/textures.c',
  'stream.c',
]
if in_browser
  asset_sources += 'image/format_browser.c'
else
  asset_sources += [
    'image/format_bmp.c',
    'image/format_gif.c',
    'image/format_heif.c',
    'image/format_jpeg.c',
    'image/format_png.c',
    'image/format_tga.c',
    'image/format_tiff.c',
    'image/format_webp.c',
    'image/metadata.c',
  ]
endif
if dependency('assimp', required: get_option('assimp')).found()
  asset_sources += [
    'model/assimp/convert.c',
    'model/assimp/gltf.c',
    'model/assimp/import.c',
    'model/assimp/materials.c',
    'model/assimp/obj.c',
    'model/assimp/stl.c',
  ]
endif
asset_needs = [base, cglm, libjpeg, libm, libpng, on_demand, sdl, sdl_image]
foreach name : ['lcms2'] + (in_browser ? [] : ['libexif', 'libtiff-4', 'libwebp', 'libwebpdemux'])
  asset_needs += dependency(name, include_type: 'system')
endforeach

asset = declare_dependency(
  link_with: static_library('asset', asset_sources, dependencies: asset_needs),
  dependencies: asset_needs,
)
