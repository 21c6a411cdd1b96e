app_sources += files('ini_file.c', 'json.c', 'lines.c', 'text_buffer.c', 'words.c')
