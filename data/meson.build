data_files = [files('../packaging/icon/ripplerange.png', 'level_pictures.jpg')]
subdir('fonts')
subdir('levels/campaign')
subdir('models')
subdir('sprites')
subdir('textures')

embedded_data = custom_target(
  input: data_files,
  output: 'embedded_data.c',
  command: [embed, in_browser ? ['--shrink'] : [], 'embedded_data', '@OUTPUT@', '@INPUT@'],
)

embedded_levels = custom_target(
  input: files(
    'levels/creek.level',
    'levels/garden.level',
    'levels/harbour.level',
    'levels/meadow.level',
  ),
  output: 'embedded_levels.c',
  command: [embed, 'embedded_levels', '@OUTPUT@', '@INPUT@'],
)
