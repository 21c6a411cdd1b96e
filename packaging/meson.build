# What is installed beside the program. Windows has all of that inside it: see windows/.
if host_machine.system() != 'darwin'
  subdir('linux')
endif

# The option lists come from the program's own --help, which it prints from the settings table.
if not meson.is_cross_build()
  data = get_option('datadir')
  custom_target(
    input: ['manual/describe.py', 'manual/ripplerange.6.in'],
    output: ['ripplerange.6', 'ripplerange', '_ripplerange', 'ripplerange.fish'],
    command: [python, '@INPUT@', ripplerange, '@OUTPUT@'],
    install: true,
    install_dir: [
      get_option('mandir') / 'man6',
      data / 'bash-completion/completions',
      data / 'zsh/site-functions',
      data / 'fish/vendor_completions.d',
    ],
  )
endif

install_data(
  ['../LICENSE', '../THIRD_PARTY.md'],
  files('licences/DejaVu.txt', 'licences/Inter.txt'),
  files('licences/cglm.txt', 'licences/glad.txt', 'licences/stb.txt', 'licences/xxHash.txt'),
  install_dir: get_option('datadir') / 'doc/ripplerange/licences',
)
