ripple_sources = ['boundary_mask.c', 'drops.c', 'solver.c', 'water.c']
ripple_needs = [base]

ripple_kernels = []
foreach name, arguments : instruction_sets
  ripple_kernels += static_library(
    'ripple_' + name,
    'water_kernel.c',
    c_args: arguments,
    dependencies: ripple_needs,
  )
endforeach

ripple = declare_dependency(
  link_with: static_library(
    'ripple',
    ripple_sources,
    link_with: ripple_kernels,
    dependencies: ripple_needs,
  ),
  dependencies: ripple_needs,
)
