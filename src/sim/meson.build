sim_sources = [
  'ballistics.c',
  'body.c',
  'camera.c',
  'camera_clearance.c',
  'camera_diver.c',
  'camera_portrait.c',
  'camera_rig.c',
  'collision.c',
  'command.c',
  'contacts.c',
  'crate.c',
  'debris.c',
  'duck.c',
  'effects.c',
  'emitters.c',
  'foam.c',
  'koi.c',
  'level.c',
  'level_check.c',
  'level_file.c',
  'level_reader.c',
  'level_things.c',
  'life.c',
  'life_habitat.c',
  'lily.c',
  'particles.c',
  'physics.c',
  'pond.c',
  'round.c',
  'scenery.c',
  'shape.c',
  'splash.c',
  'spout.c',
  'structure.c',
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
