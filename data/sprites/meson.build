data_files += files(
  'clouds.jpg',
  'clouds_alpha.jpg',
  'plants.jpg',
  'plants_alpha.jpg',
  'plants_normal.jpg',
  'skyline_desert.jpg',
  'skyline_desert_alpha.jpg',
  'skyline_grass.jpg',
  'skyline_grass_alpha.jpg',
  'smoke.jpg',
  'smoke_alpha.jpg',
)
