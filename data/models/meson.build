data_files += files('missile.3ds')
