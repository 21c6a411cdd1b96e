# The campaign, in the order that it is played.
embedded_campaign = custom_target(
  input: files(
    # On the meadow
    '01-first-splash.level',
    '02-pass-it-on.level',
    '03-sitting-duck.level',
    '04-bedtime.level',
    '05-open-sesame.level',
    '06-domino-effect.level',
    '07-sea-legs.level',
    '08-stand-well-back.level',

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
    '25-one-two-punch.level',
    '26-any-port-in-a-storm.level',
    '27-parallel-parking.level',
    '28-plain-sailing.level',
    '29-hot-potato.level',
    '30-handle-with-care.level',
    '31-odd-jobs.level',
    '32-out-with-a-bang.level',
  ),
  output: 'embedded_campaign.c',
  command: [embed, 'embedded_campaign', '@OUTPUT@', '@INPUT@'],
)
