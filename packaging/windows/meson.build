resource_script = configure_file(
  input: 'ripplerange.rc.in',
  output: 'ripplerange.rc',
  configuration: {
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ',') + ',0',
  },
)
program_resources = import('windows').compile_resources(
  resource_script,
  include_directories: include_directories('.', '../icon'),
  depend_files: ['ripplerange.manifest', '../icon/ripplerange.ico'],
)

executable('ripplerange', 'console.c', name_suffix: 'com', install: true)
executable(
  'RippleRangeSaver',
  'screensaver.c',
  import('windows').compile_resources(
    'screensaver.rc',
    include_directories: include_directories('.', '../icon'),
    depend_files: ['screensaver.h', 'ripplerange.manifest', '../icon/ripplerange.ico'],
  ),
  name_suffix: 'scr',
  win_subsystem: 'windows',
  install: true,
)
