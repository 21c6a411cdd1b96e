app_sources += files('decoder.c', 'playlist.c', 'slides.c')
