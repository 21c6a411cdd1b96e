shader_files = files('screen.vert')
subdir('overlay')

embedded_shaders = custom_target(
  input: shader_files,
  output: 'embedded_shaders.c',
  command: [embed, 'embedded_shaders', '@OUTPUT@', '@INPUT@'],
)
