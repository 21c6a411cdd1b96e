base = declare_dependency(
  link_with: static_library(
    'base',
    ['embedded.c', 'error.c', 'path.c', embedded_data, embedded_shaders],
    include_directories: source_root,
  ),
  include_directories: source_root,
)
