ui_sources = [
  'captions.c',
  'card.c',
  'condition.c',
  'feedback.c',
  'frame_times.c',
  'help.c',
  'hints.c',
  'indicators.c',
  'menu.c',
  'messages.c',
  'navigator.c',
  'pages.c',
  'round_hud.c',
  'score_cards.c',
  'setting_row.c',
  'theme.c',
  'ui.c',
]
ui_needs = [render, settings]

ui = declare_dependency(
  link_with: static_library(
    'ui',
    ui_sources,
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
