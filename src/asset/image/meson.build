asset_sources += files(
  'colour_space.c',
  'format_bmp.c',
  'format_gif.c',
  'format_heif.c',
  'format_jpeg.c',
  'format_png.c',
  'format_tga.c',
  'format_tiff.c',
  'format_webp.c',
  'image_reader.c',
  'image_resize.c',
  'metadata.c',
  'picture.c',
)
asset_needs += [libjpeg, libpng, sdl_image]
foreach name : ['lcms2', 'libexif', 'libtiff-4', 'libwebp', 'libwebpdemux']
  asset_needs += dependency(name, include_type: 'system')
endforeach
