sim_sources += files('effects.c', 'emitter.c')

sim_sources += files('pool.c')
sim_kernel_sources += files('pool_kernel.c')
