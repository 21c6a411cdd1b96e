sim_sources = files('random.c')
subdir('land')
subdir('particles')
subdir('water')

sim_needs = [base, cglm, libm]
sim = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_needs),
  dependencies: sim_needs,
)
