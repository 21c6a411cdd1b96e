player_sources = files('player.c', 'virtual_pad.c')

unit_tests += [
  ['auto_quality', files('test_auto_quality.c'), app],
  ['controls', files('test_controls.c') + player_sources, app],
  ['gamepad', files('test_gamepad.c') + player_sources, app],
  ['pacer', files('test_pacer.c'), app],
  ['random_player', files('test_random_player.c') + player_sources, app],
  ['session', files('test_session.c') + player_sources, app],
  ['whole_menu', files('driver.c', 'test_whole_menu.c') + player_sources, app],
]

# Each stands in for one of SDL's functions, which only a shared library allows.
if host_machine.system() == 'linux' and sdl.type_name() != 'internal'
  unit_tests += [
    ['high_dpi', files('test_high_dpi.c') + player_sources, app],
    ['layout', files('test_layout.c') + player_sources, app],
  ]
endif
