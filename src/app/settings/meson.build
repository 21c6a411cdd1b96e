app_sources += files(
  'ini_file.c',
  'options.c',
  'scores.c',
  'settings.c',
  'settings_file.c',
  'table.c',
  'text.c',
  'text_buffer.c',
)
