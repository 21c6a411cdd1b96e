data_files += files(
  'crate.jpg',
  'froth.jpg',
  'ground.jpg',
  'noise.jpg',
  'pebble_bed.jpg',
  'pebbles.jpg',
  'pebbles_alpha.jpg',
  'target.jpg',
)
