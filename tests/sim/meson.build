foreach name : run_command('sh', '-c', 'ls test_*.c | cut -c6- | cut -d. -f1 2>/dev/null; true', check: true).stdout().split()
  unit_tests += [[name, files('test_@0@.c'.format(name)), sim]]
endforeach
