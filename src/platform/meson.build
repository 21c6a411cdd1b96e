platform_sources = files('clock.c', 'devices.c', 'interrupt.c', 'pads.c', 'terminal.c', 'window.c')
platform_sources += files('workers.c')
platform_sources += files(
  'audio.c',
  'pictures_folder.c',
  'process.c',
  host_machine.system() == 'windows' ? 'child_windows.c' : 'child_posix.c',
)
platform_sources += files(
  'files.c',
  host_machine.system() == 'windows' ? 'file_system_windows.c' : 'file_system_posix.c',
)

platform_needs = [base, sdl]
platform = declare_dependency(
  link_with: static_library(
    'platform',
    platform_sources,
    dependencies: platform_needs,
    implicit_include_directories: false, # or our process.h would hide that of Windows
  ),
  dependencies: platform_needs,
)
