shader_files += files()
