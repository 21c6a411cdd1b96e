app_sources += files('frames.c', 'outputs.c', 'progress.c', 'recorder.c', 'still.c', 'video.c')
