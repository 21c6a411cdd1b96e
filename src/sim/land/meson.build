sim_sources += files('noise.c', 'scenery.c', 'terrain.c')
