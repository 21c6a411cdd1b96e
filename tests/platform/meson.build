unit_tests += [['frame_limiter', files('test_frame_limiter.c'), platform]]
unit_tests += [['process', files('test_process.c'), platform]]
unit_tests += [['thread_pool', files('test_thread_pool.c'), platform]]

# These stand in for some of SDL's functions, which only a shared library allows.
if host_machine.system() == 'linux' and sdl.type_name() != 'internal'
  unit_tests += [['clock', files('test_clock.c'), platform]]
  unit_tests += [['desktops', files('test_desktops.c'), [platform, libm]]]
endif
