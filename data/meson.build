data_files = [files('../packaging/icon/ripplerange.png')]
subdir('fonts')
subdir('models')
subdir('sprites')
subdir('textures')

embedded_data = custom_target(
  input: data_files,
  output: 'embedded_data.c',
  command: [embed, 'embedded_data', '@OUTPUT@', '@INPUT@'],
)
