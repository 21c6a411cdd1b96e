sim_sources += files('collision.c', 'crate.c', 'flight.c', 'round.c', 'target.c')
