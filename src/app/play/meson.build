app_sources += files(
  'actions.c',
  'attract.c',
  'auto_quality.c',
  'events.c',
  'own_files.c',
  'pacer.c',
  'scorekeeper.c',
  'session.c',
  'window_loop.c',
)
