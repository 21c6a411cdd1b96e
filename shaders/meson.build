shader_files = []
subdir('overlay')
subdir('picture')
subdir('post')
subdir('range')
subdir('shared')

embedded_shaders = custom_target(
  input: shader_files,
  output: 'embedded_shaders.c',
  command: [embed, 'embedded_shaders', '@OUTPUT@', '@INPUT@'],
)
