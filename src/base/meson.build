base_sources = [
  'delaunay.c',
  'error.c',
  'file.c',
  'hash.c',
  'output.c',
  'random.c',
  'text.c',
]
base_sources += host_machine.system() == 'windows' ? 'file_windows.c' : 'file_posix.c'
base_sources += [embedded_campaign, embedded_data, embedded_levels, embedded_shaders]
base_needs = [cglm, libm, source_root, xxhash]

base_kernels = []
foreach name, arguments : instruction_sets
  base_kernels += static_library(
    'base_' + name,
    'hash_kernel.c',
    c_args: arguments,
    dependencies: base_needs,
  )
endforeach

base = declare_dependency(
  link_with: static_library(
    'base',
    base_sources,
    link_with: base_kernels,
    dependencies: base_needs,
  ),
  dependencies: base_needs,
)
