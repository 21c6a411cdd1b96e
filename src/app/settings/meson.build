app_sources += files('options.c', 'scores.c', 'settings.c', 'settings_file.c', 'table.c')
