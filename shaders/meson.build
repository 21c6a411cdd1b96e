# Shaders include each other by name alone, so no two may share one.
shader_files = files('../src/ripple/ripple.glsl', run_command('sh', '-c', 'ls */* 2>/dev/null; true', check: true).stdout().split())

embedded_shaders = custom_target(
  input: shader_files,
  output: 'embedded_shaders.c',
  command: [embed, 'embedded_shaders', '@OUTPUT@', '@INPUT@'],
)
