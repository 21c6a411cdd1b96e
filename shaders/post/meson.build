shader_files += files(
  'bloom_down.frag',
  'bloom_up.frag',
  'finish.frag',
  'screen.vert',
  'smooth_finish.frag',
)
