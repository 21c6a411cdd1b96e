platform_sources = files(
  'audio_device.c',
  'desktop.c',
  'folders.c',
  'gamepads.c',
  'input.c',
  'loop.c',
  'process.c',
  'system.c',
  'threads.c',
  'window.c',
)

# For the screensaver and the wallpaper. SDL uses the same libraries, so they cost no time at start.
x11 = []
foreach name : host_machine.system() in ['windows', 'darwin'] ? [] : ['x11', 'xext', 'xrandr', 'xscrnsaver']
  library = dependency(name, required: false, include_type: 'system')
  x11 += library.found() ? [library] : []
endforeach

platform_needs = [base, sdl]
platform = declare_dependency(
  link_with: static_library(
    'platform',
    platform_sources,
    dependencies: platform_needs + x11,
    c_args: x11.length() == 4 ? ['-DHAVE_X11'] : [],
    implicit_include_directories: false, # or our process.h would hide that of Windows
  ),
  dependencies: platform_needs,
)
