foreach topic : ['changes', 'drops', 'models', 'waves']
  unit_tests += [['water_' + topic, files('test_' + topic + '.c'), ripple]]
endforeach
