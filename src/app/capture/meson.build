app_sources += files('png.c', 'water_dump.c')
