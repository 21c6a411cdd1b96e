file_system = host_machine.system() == 'windows' ? 'file_windows.c' : 'file_posix.c'
base = declare_dependency(
  link_with: static_library(
    'base',
    ['embedded.c', 'error.c', 'file.c', 'output.c', 'path.c', file_system, embedded_data, embedded_shaders],
    include_directories: source_root,
  ),
  include_directories: source_root,
)
