project('stb', 'c')

stb_dep = declare_dependency(include_directories: '.')
