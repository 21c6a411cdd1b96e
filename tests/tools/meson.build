test(
  'layers',
  python,
  args: [files('../../tools/check_layers.py'), meson.project_source_root() / 'src'],
  suite: 'tools',
)
test(
  'tools',
  python,
  args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider']
  + files('test_benchmarks.py', 'test_tools.py'),
  suite: 'tools',
  timeout: 300,
)
