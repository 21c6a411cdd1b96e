foreach name : ['delaunay', 'files', 'hash', 'json']
  unit_tests += [[name, files('test_@0@.c'.format(name)), base]]
endforeach
