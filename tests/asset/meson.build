foreach name : ['image_resize', 'model_fit', 'studio']
  unit_tests += [[name, files('test_@0@.c'.format(name)), asset]]
endforeach
unit_tests += [['coarsen', files('test_coarsen.c'), asset]]
