sim_sources += files()
