shader_files += files('overlay.frag', 'overlay.vert')
