project('glad', 'c')

glad = find_program('glad')
header = custom_target(
  output: 'gl.h',
  command: [
    import('python').find_installation(),
    files('generate.py'),
    glad,
    '@OUTPUT@',
  ],
)
library = static_library('glad', 'gl.c', header)
glad_dep = declare_dependency(
  sources: header,
  link_with: library,
  include_directories: include_directories('.', is_system: true),
)
