# These read Linux's /proc and glibc's heap, and have the linker divert calls. See tools/endure.
if host_machine.system() != 'linux' or not cc.has_header_symbol('malloc.h', 'mallinfo2')
  subdir_done()
endif

allocators = declare_dependency(
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=SDL_malloc,--wrap=SDL_strdup',
)
unit_tests += [
  ['allocations', files('test_allocations.c') + player_sources, [app, allocators]],
  ['long_demo', files('gauges.c', 'test_long_demo.c'), app],
]

executable(
  'live_demo',
  ['gauges.c', 'live_demo.c', sanitizer_support],
  dependencies: [app, cmocka],
  include_directories: '..',
  link_args: '-Wl,--wrap=window_swap,--wrap=window_close,--wrap=SDL_GetPerformanceCounter',
)
