# One static library a layer, lowest first. Each may use only those that it lists.
source_root = declare_dependency(include_directories: '.')

subdir('base')
subdir('sim')
subdir('asset')
subdir('platform')
subdir('gfx')
subdir('render')
subdir('settings')
subdir('audio')
subdir('ui')
subdir('app')
