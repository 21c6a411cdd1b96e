data_files += files(run_command('sh', '-c', 'ls *.jpg *.png 2>/dev/null; true', check: true).stdout().split())
