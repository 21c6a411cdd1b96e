# A folder adds its cmocka programs to `unit_tests`: name, sources, and the layer under test.
unit_tests = []
subdir('sim')
subdir('asset')
subdir('platform')
subdir('render')
subdir('app')

foreach unit : unit_tests
  program = executable(
    'test_' + unit[0],
    [unit[1], sanitizer_support],
    dependencies: [unit[2], cmocka],
    include_directories: '.',
  )
  test(unit[0], program, suite: 'unit', timeout: 300)
endforeach

subdir('tools')
subdir('end_to_end')
subdir('fuzz')
