sim_sources = [
  'ballistics.c',
  'body.c',
  'camera.c',
  'camera_rig.c',
  'collision.c',
  'command.c',
  'contacts.c',
  'crate.c',
  'effects.c',
  'level.c',
  'level_file.c',
  'particles.c',
  'physics.c',
  'pond.c',
  'round.c',
  'scenery.c',
  'shape.c',
  'target.c',
  'terrain.c',
  'view.c',
  'weather.c',
  'world.c',
  'world_bodies.c',
  'world_step.c',
]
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
