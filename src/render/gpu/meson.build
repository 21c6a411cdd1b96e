render_sources += files(
  'builder.c',
  'mesh.c',
  'programs.c',
  'shader_folder.c',
  'surface.c',
  'texture.c',
)
