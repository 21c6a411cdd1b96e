sim_sources += files('camera.c', 'clearance.c', 'ride.c', 'rig.c', 'view.c')
