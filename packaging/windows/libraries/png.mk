sources := libpng1.6

src := libpng1.6
library := $(filter-out %/pngtest.o,$(call objects,$(src)/png*.c $(src)/intel/*.c))
CPPFLAGS := -DPNG_INTEL_SSE
$(library): | $(src)/pnglibconf.h

$(src)/pnglibconf.h:
	cp $(src)/scripts/pnglibconf.h.prebuilt $@

install: $(library)
	$(call link_dll,libpng,$^ -lz)
	cp $(addprefix $(src)/,png.h pngconf.h pnglibconf.h) $(include)
	$(call describe,libpng,$(src),,-lpng)
	cp $(src)/LICENSE $(licences)/libpng.txt
