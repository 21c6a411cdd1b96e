data_files += files(
  'clouds.jpg',
  'clouds_alpha.jpg',
)
