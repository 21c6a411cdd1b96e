# A folder adds its cmocka programs to `unit_tests`: name, sources, and the layer under test.
unit_tests = []
subdir('ripple')
subdir('sim')
simulation_tests = unit_tests.length()
subdir('base')
subdir('asset')
subdir('platform')
subdir('gfx')
subdir('render')
subdir('settings')
subdir('audio')
subdir('ui')
subdir('app')
subdir('endurance')

# Under the sanitizers these take minutes, so .ci/run leaves them to tools/test-slow.
long_units = ['bodies', 'camera', 'director', 'frames', 'long_demo', 'round', 'whole_menu']
long_end_to_end = ['level_option', 'loops', 'model_textures', 'recording', 'window']

foreach index : range(unit_tests.length())
  unit = unit_tests[index]
  program = executable(
    'test_' + unit[0],
    [unit[1], sanitizer_support],
    dependencies: [unit[2], cmocka],
    include_directories: '.',
    c_args: [
      ['-DSDL_MAIN_HANDLED', '-Umain'], # on Windows, SDL would put in a main of its own
      '-DRELEASED_FOLDER="@0@"'.format(meson.current_source_dir() / 'released'),
    ],
  )
  suites = index < simulation_tests ? ['unit', 'simulation'] : ['unit']
  suites += unit[0] in long_units ? ['long'] : []
  test(unit[0], program, suite: suites, timeout: 300, priority: unit[0] == 'frames' ? 2 : 0)
endforeach

subdir('tools')
subdir('end_to_end')
subdir('fuzz')
