foreach topic : [
  'arguments',
  'changes',
  'drops',
  'gravity',
  'gravity_step',
  'hull',
  'models',
  'normal_map',
  'waves',
]
  unit_tests += [['water_' + topic, files('test_' + topic + '.c'), [base, ripple]]]
endforeach

if meson.is_cross_build() or host_machine.system() != 'linux'
  subdir_done()
endif

# The examples are a project of their own. Here they meet the game's warnings and its lint.
foreach example : ['floating_box', 'rain', 'ripple_tank']
  executable(
    example,
    '../../examples' / example + '.c',
    c_args: '-DRIPPLE_GLSL="@0@"'.format(ripple.get_variable('glsl')),
    dependencies: [ripple, sdl],
  )
endforeach

test(
  'library',
  python,
  args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('test_library.py')],
  suite: 'tools',
  timeout: 600,
)
