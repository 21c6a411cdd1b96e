app_sources += files('report.c', 'simulation_cases.c')
