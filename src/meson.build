# One static library a layer, lowest first. Each may use only those that it lists.
source_root = include_directories('.')

subdir('base')
subdir('sim')
subdir('asset')
subdir('platform')
subdir('render')
subdir('app')
