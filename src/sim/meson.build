sim_sources = files(
  'camera.c',
  'camera_ride.c',
  'camera_rig.c',
  'clearance.c',
  'collision.c',
  'command.c',
  'crate.c',
  'flight.c',
  'pond.c',
  'rain.c',
  'random.c',
  'rings.c',
  'round.c',
  'target.c',
  'view.c',
  'weather.c',
  'world.c',
  'world_commands.c',
  'world_settings.c',
  'world_step.c',
)
sim_sources += files('blocks.c', 'hash.c')
sim_kernel_sources = files('hash_kernel.c')
subdir('land')
subdir('particles')
subdir('water')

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
