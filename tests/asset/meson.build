foreach name : ['model_fit', 'shrinker', 'studio']
  unit_tests += [[name, files('test_@0@.c'.format(name)), asset]]
endforeach
unit_tests += [['coarsen', files('test_coarsen.c'), asset]]
