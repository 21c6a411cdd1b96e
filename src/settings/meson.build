settings_sources = ['options.c', 'saved_files.c', 'settings.c', 'table.c']
settings_needs = [inih, platform, sim]

settings = declare_dependency(
  link_with: static_library(
    'settings',
    settings_sources,
    dependencies: settings_needs,
  ),
  dependencies: settings_needs,
)
