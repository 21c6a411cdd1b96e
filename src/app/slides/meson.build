app_sources += files('fit.c', 'playlist.c', 'scan.c', 'slides.c')
