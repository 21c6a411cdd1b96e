render_sources += files('overlay.c')
