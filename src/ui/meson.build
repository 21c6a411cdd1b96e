ui_sources = [
  'captions.c',
  'cards.c',
  'draw_list.c',
  'font.c',
  'hud.c',
  'icons.c',
  'level_cards.c',
  'level_hud.c',
  'level_list.c',
  'match.c',
  'menu.c',
  'messages.c',
  'round_hud.c',
  'text.c',
  'theme.c',
  'ui.c',
]
ui_needs = [render, settings, stb]

ui = declare_dependency(
  link_with: static_library(
    'ui',
    ui_sources,
    dependencies: ui_needs,
  ),
  dependencies: ui_needs,
)
