app_sources += files('bindings.c', 'hand.c', 'picking.c', 'pointer.c', 'repeater.c', 'steering.c')
