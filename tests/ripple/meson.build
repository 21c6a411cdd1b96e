foreach topic : ['changes', 'drops', 'gravity', 'models', 'normal_map', 'waves']
  unit_tests += [['water_' + topic, files('test_' + topic + '.c'), [base, ripple]]]
endforeach
