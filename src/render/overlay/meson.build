render_sources += files('draw_list.c', 'font.c', 'overlay.c', 'text.c', 'truetype.c')
