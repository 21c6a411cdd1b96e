frame_tests = files('levels.c', 'optics.c', 'soundness.c', 'test_frames.c', 'time.c')

unit_tests += [
  ['depth_sort', files('test_depth_sort.c'), render],
  ['frames', files('easel.c') + frame_tests, [render, platform]],
  ['limits', files('easel.c', 'test_limits.c'), [render, platform]],
  ['relief', files('test_relief.c'), [render, platform]],
  ['reloading', files('easel.c', 'test_reloading.c'), [render, platform]],
]
subdir('overlay')

test(
  'shaders',
  python,
  args: [files('check_shaders.py'), find_program('glslangValidator').full_path(), shader_files],
  suite: 'unit',
)
