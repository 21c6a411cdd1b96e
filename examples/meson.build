# A project of its own: copy this folder anywhere. It finds an installed Ripple through pkg-config,
# or else builds the one in subprojects/ripplerange.
project('ripple-examples', 'c', default_options: ['c_std=c11', 'optimization=2', 'warning_level=2'])

ripple = dependency('ripple', fallback: 'ripplerange')
sdl = dependency('sdl2')
libm = meson.get_compiler('c').find_library('m', required: false)

executable('rain', 'rain.c', dependencies: [ripple, sdl, libm])
executable('ripple_tank', 'ripple_tank.c', dependencies: [ripple, sdl, libm])
executable(
  'floating_box',
  'floating_box.c',
  c_args: '-DRIPPLE_GLSL="@0@"'.format(ripple.get_variable('glsl')),
  dependencies: [ripple, sdl, libm],
)
