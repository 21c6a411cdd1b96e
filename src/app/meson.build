app_sources = [
  'app.c',
  'app_window.c',
  'auto_quality.c',
  'capture/crossfade.c',
  'capture/frame_reader.c',
  'capture/gif.c',
  'capture/image_writer.c',
  'capture/live_video.c',
  'capture/looping.c',
  'capture/outputs.c',
  'capture/progress.c',
  'capture/recorder.c',
  'capture/replay_video.c',
  'capture/video.c',
  'demo/director.c',
  'demo/programme.c',
  'demo/shots.c',
  'demo/subjects.c',
  'input/actions.c',
  'input/bindings.c',
  'input/controls.c',
  'input/hand.c',
  'input/input.c',
  'input/pick.c',
  'input/pinch.c',
  'input/pointer.c',
  'modes/ambient.c',
  'modes/campaign.c',
  'modes/demo.c',
  'modes/level.c',
  'modes/mode.c',
  'modes/picture.c',
  'modes/play.c',
  'modes/replay.c',
  'modes/round.c',
  'monitors.c',
  'power.c',
  'script/app_command.c',
  'script/replay.c',
  'script/script.c',
  'script/trace.c',
  'simulation.c',
  'slides/fit.c',
  'slides/playlist.c',
  'slides/scan.c',
  'slides/slides.c',
  'startup.c',
  'timestep.c',
  'user_files.c',
  'warm_up.c',
]
if in_browser
  app_sources += ['capture/image_encoder_browser.c', 'slides/clip_browser.c']
else
  app_sources += ['bench.c', 'capture/image_encoder.c', 'inspect.c']
  app_sources += ['slides/clip.c', 'slides/decoder.c', 'slides/matroska.c']
endif

app_needs = [audio, libjpeg, libpng, ui, zlib]
app = declare_dependency(
  link_with: static_library('app', app_sources, dependencies: app_needs),
  dependencies: app_needs,
)
