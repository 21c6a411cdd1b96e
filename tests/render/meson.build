unit_tests += []
subdir('overlay')

test(
  'shaders',
  python,
  args: [files('check_shaders.py'), find_program('glslangValidator').full_path(), shader_files],
  suite: 'unit',
)
