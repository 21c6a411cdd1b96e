sim_sources += files('basin.c', 'drops.c', 'measure.c', 'resample.c', 'step.c', 'water.c')
sim_kernel_sources += files('water_kernel.c')
