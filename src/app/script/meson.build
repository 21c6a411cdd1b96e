app_sources += files('command_text.c', 'replay.c', 'script.c', 'trace.c')
