# A test for each file, so that they run side by side and can be picked by name.
foreach name : [
  'bodies',
  'formats',
  'level_option',
  'loops',
  'model_formats',
  'model_textures',
  'models',
  'monitors',
  'options',
  'outputs',
  'pictures',
  'recording',
  'released',
  'running',
  'screens',
  'scripts',
  'settings',
  'sound',
  'sprites',
  'videos',
  'window',
]
  test(
    name,
    python,
    args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    env: {'RIPPLERANGE': ripplerange.full_path()},
    depends: ripplerange,
    suite: name in long_end_to_end ? ['end_to_end', 'long'] : ['end_to_end'],
    timeout: 900,
    priority: 1, # the long ones start first, so that no core is idle at the end
  )
endforeach
