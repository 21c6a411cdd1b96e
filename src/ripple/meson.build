# Of base it uses only the headers for SIMD, so it links nothing but the C library.
ripple_options = {
  'include_directories': include_directories('..'),
  'dependencies': libm,
  'gnu_symbol_visibility': 'hidden',
  'override_options': ['optimization=' + (meson.is_subproject() ? '3' : get_option('optimization'))],
}

# A target's own arguments come last, so these hold whatever another project or CFLAGS asks for.
exact_arithmetic = ['-ffp-contract=off', '-fno-fast-math', '-fno-math-errno', '-fno-trapping-math']

ripple_kernels = []
foreach name, arguments : instruction_sets
  ripple_kernels += static_library(
    'ripple_' + name,
    ['footprint_kernel.c', 'gravity_kernel.c', 'normal_map_kernel.c', 'stencil_kernel.c'],
    c_args: [exact_arithmetic, arguments],
    kwargs: ripple_options,
  )
endforeach

ripple_library = static_library(
  'ripple',
  ['boundary_mask.c', 'drops.c', 'gravity.c', 'hull.c', 'normal_map.c', 'ripple.c', 'solver.c'],
  c_args: exact_arithmetic,
  link_whole: ripple_kernels,
  install: not meson.is_subproject(),
  kwargs: ripple_options,
)

ripple = declare_dependency(
  link_with: ripple_library,
  include_directories: '.',
  dependencies: libm,
  variables: {'glsl': meson.current_source_dir() / 'ripple.glsl'},
)
meson.override_dependency('ripple', ripple)

if meson.is_subproject()
  subdir_done()
endif

if not get_option('game') and host_machine.system() not in ['windows', 'emscripten']
  shared_library(
    'ripple',
    link_whole: ripple_library,
    dependencies: libm,
    version: meson.project_version(),
    install: true,
  )
endif

install_headers('ripple.h', 'ripple.glsl', subdir: 'ripple')
import('pkgconfig').generate(
  ripple_library,
  description: 'Interactive water for games',
  subdirs: 'ripple',
  libraries: libm,
  variables: {'glsl': '${includedir}/ripple/ripple.glsl'},
)
