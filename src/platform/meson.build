platform_sources = files(
  'audio_device.c',
  'folders.c',
  'gamepads.c',
  'input.c',
  'loop.c',
  'process.c',
  'system.c',
  'threads.c',
  'window.c',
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
