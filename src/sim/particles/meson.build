sim_sources += files('effects.c', 'emitter.c')

sim_sources += files()
