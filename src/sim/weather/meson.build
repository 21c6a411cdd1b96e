sim_sources += files('rain.c', 'weather.c')
