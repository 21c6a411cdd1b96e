app_sources += files('acts.c', 'director.c', 'moods.c', 'shots.c')
