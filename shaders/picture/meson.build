shader_files += files(
  'cross_fade.frag',
  'picture.frag',
  'picture.vert',
)
