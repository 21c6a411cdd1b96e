sim_sources = files(
  'command.c',
  'pond.c',
  'random.c',
  'rings.c',
  'world.c',
  'world_commands.c',
  'world_settings.c',
  'world_step.c',
)
sim_kernel_sources = []
subdir('camera')
subdir('compute')
subdir('land')
subdir('particles')
subdir('pieces')
subdir('water')
subdir('weather')

sim_needs = [base, cglm, libm]
sim_kernels = []
foreach name, arguments : instruction_sets
  sim_kernels += static_library(
    'sim_' + name,
    sim_kernel_sources,
    c_args: arguments,
    dependencies: sim_needs,
  )
endforeach
sim = declare_dependency(
  link_with: static_library('sim', sim_sources, link_with: sim_kernels, dependencies: sim_needs),
  dependencies: sim_needs,
)
