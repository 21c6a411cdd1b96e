# A test for each file, so that they run side by side and can be picked by name.
foreach name : run_command('sh', '-c', 'ls test_*.py | grep -v wine | cut -c6- | cut -d. -f1 2>/dev/null; true', check: true).stdout().split()
  test(
    name,
    python,
    args: ['-B', '-m', 'pytest', '-q', '-p', 'no:cacheprovider', files('test_@0@.py'.format(name))],
    env: {'RIPPLERANGE': ripplerange.full_path()},
    depends: ripplerange,
    suite: 'end_to_end',
    timeout: 900,
  )
endforeach
