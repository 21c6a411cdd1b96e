platform_sources = files(
  'audio.c',
  'clock.c',
  'devices.c',
  'folders.c',
  'interrupt.c',
  'pads.c',
  'process.c',
  'task.c',
  'terminal.c',
  'window.c',
  'workers.c',
  host_machine.system() == 'windows' ? 'child_windows.c' : 'child_posix.c',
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
