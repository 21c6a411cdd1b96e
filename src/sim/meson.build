sim_sources = run_command('sh', '-c', 'ls *.c */*.c 2>/dev/null | grep -v _kernel 2>/dev/null; true', check: true).stdout().split()
sim_needs = [base, ode, ripple]

sim_kernels = []
foreach name, arguments : instruction_sets
  sim_kernels += static_library(
    'sim_' + name,
    'particles_kernel.c',
    c_args: arguments,
    dependencies: sim_needs,
  )
endforeach

sim = declare_dependency(
  link_with: static_library(
    'sim',
    sim_sources,
    link_with: sim_kernels,
    dependencies: sim_needs,
  ),
  dependencies: sim_needs,
)
