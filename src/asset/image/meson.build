asset_sources += files('picture.c', 'picture_header.c', 'shrinker.c')
asset_needs += [dependency('libexif', include_type: 'system'), sdl_image]
