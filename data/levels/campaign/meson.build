# The campaign, in the order that it is played.
embedded_campaign = custom_target(
  input: files(
    # On the meadow
    '01-first-splash.level',

    # On the creek
    '09-coconut-shy.level',
    '10-gone-with-the-wind.level',
    '11-duck-derby.level',
    '12-tipping-point.level',
    '13-pincer-movement.level',
    '14-burning-glass.level',
    '15-ships-that-pass.level',
    '16-a-bridge-too-far.level',

    # In the garden
    '17-ducks-and-drakes.level',
    '18-off-the-cushion.level',
    '19-double-slit.level',
    '20-china-shop.level',
    '21-flying-lesson.level',
    '22-wait-for-it.level',
    '23-whispering-gallery.level',
    '24-the-missing-link.level',

    # In the harbour
  ),
  output: 'embedded_campaign.c',
  command: [embed, 'embedded_campaign', '@OUTPUT@', '@INPUT@'],
)
