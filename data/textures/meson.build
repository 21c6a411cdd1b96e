data_files += files(
  'crate.jpg',
  'ground.jpg',
  'noise.jpg',
  'pebble_bed.jpg',
  'pebbles.jpg',
  'pebbles_alpha.jpg',
  'target.jpg',
)
