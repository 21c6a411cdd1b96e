data_files += files()
