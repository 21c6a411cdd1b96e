app_sources += files(
  'actions.c',
  'attract.c',
  'auto_quality.c',
  'drop.c',
  'events.c',
  'pacer.c',
  'scorekeeper.c',
  'session.c',
  'window_loop.c',
)
