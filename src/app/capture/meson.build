app_sources += files(
  'ffmpeg.c',
  'frame_folder.c',
  'png.c',
  'progress.c',
  'recorder.c',
  'screenshot.c',
  'steady.c',
  'video.c',
  'video_format.c',
  'water_dump.c',
)
