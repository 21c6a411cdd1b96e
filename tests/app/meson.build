player_sources = files('player.c', 'virtual_pad.c')

foreach name : [
  'auto_quality',
  'capture',
  'cpu',
  'director',
  'picking',
  'replay',
  'script',
  'simulation',
  'slides',
  'timestep',
]
  unit_tests += [[name, files('test_@0@.c'.format(name)), app]]
endforeach

with_a_player = ['app', 'controls', 'gamepad', 'level_mode', 'random_player', 'smoothness']
# Each of these stands in for one of SDL's functions, which only a shared library allows.
if host_machine.system() == 'linux' and sdl.type_name() != 'internal'
  with_a_player += ['high_dpi', 'layout', 'left_on']
endif
foreach name : with_a_player
  unit_tests += [[name, files('test_@0@.c'.format(name)) + player_sources + ui_targets, app]]
endforeach
unit_tests += [
  ['campaign_mode', files('driver.c', 'test_campaign_mode.c') + player_sources + ui_targets, app],
  ['hand', files('driver.c', 'test_hand.c') + player_sources + ui_targets, app],
  ['round_mode', files('driver.c', 'test_round_mode.c') + player_sources + ui_targets, app],
  ['menu_videos', files('driver.c', 'test_menu_videos.c') + player_sources + ui_targets, app],
  ['whole_menu', files('driver.c', 'test_whole_menu.c') + player_sources + ui_targets, app],
]
