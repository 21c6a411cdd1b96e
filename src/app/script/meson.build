app_sources += files('command_text.c', 'json.c', 'replay.c', 'script.c', 'trace.c')
