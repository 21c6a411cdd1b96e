harness = files('harness.c', 'webgl_rules.c')
frame_tests = files(
  'test_frames.c',
  'caustics.c',
  'effects.c',
  'foliage.c',
  'ground.c',
  'life.c',
  'light.c',
  'optics.c',
  'quality.c',
  'soundness.c',
  'structures.c',
  'swell.c',
  'time.c',
  'toys.c',
  'underwater.c',
)

unit_tests += [
  ['mesh_builder', files('test_mesh_builder.c'), render],
  ['depth_sort', files('test_depth_sort.c'), render],
  ['frames', harness + frame_tests, [render, platform]],
  ['limits', harness + files('test_limits.c'), [render, platform]],
  ['overlay', files('test_overlay.c'), [ui, platform]],
  ['reloading', harness + files('test_reloading.c'), [render, platform]],
]
if host_machine.system() == 'linux'
  unit_tests += [['es', harness + files('test_es.c'), [render, platform]]]
endif

if not meson.is_cross_build()
  test(
    'shaders',
    python,
    args: [
      files('check_shaders.py'),
      find_program('glslangValidator').full_path(),
      executable(
        'write_shaders',
        ['write_shaders.c', sanitizer_support],
        dependencies: render,
        c_args: '-Umain',
      ),
    ],
    suite: 'unit',
    timeout: 300,
  )
endif
