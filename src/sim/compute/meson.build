sim_sources += files('blocks.c', 'hash.c')
sim_kernel_sources += files('hash_kernel.c')
