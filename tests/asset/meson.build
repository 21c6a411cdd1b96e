foreach name : ['image_resize', 'model_fit', '3ds']
  unit_tests += [[name, files('test_@0@.c'.format(name)), asset]]
endforeach
unit_tests += [['mesh_lod', files('test_mesh_lod.c'), asset]]
unit_tests += [['model_materials', files('test_model_materials.c'), [asset, platform]]]
