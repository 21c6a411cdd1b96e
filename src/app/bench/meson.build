app_sources += files('frame_cases.c', 'report.c', 'simulation_cases.c')
