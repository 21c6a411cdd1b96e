platform_sources = files('loop.c', 'process.c', 'system.c', 'threads.c')
foreach name : ['audio_device.c', 'folders.c', 'gamepads.c', 'input.c', 'window.c']
  platform_sources += files(in_browser ? 'web' / name : name)
endforeach
if in_browser
  platform_sources += files('web/media.c', 'web/page.c')
else
  platform_sources += files('abilities.c', 'desktop.c')
endif

# For the screensaver and the wallpaper. SDL uses the same libraries, so they cost no time at start.
x11 = []
foreach name : host_machine.system() in ['windows', 'darwin', 'emscripten'] ? [] : ['x11', 'xext', 'xrandr', 'xscrnsaver']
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
