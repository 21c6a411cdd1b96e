# The campaign, in the order that it is played.
embedded_campaign = custom_target(
  input: files(
    # On the meadow
    '01-first-splash.level',

    # On the creek

    # In the garden

    # In the harbour
  ),
  output: 'embedded_campaign.c',
  command: [embed, 'embedded_campaign', '@OUTPUT@', '@INPUT@'],
)
