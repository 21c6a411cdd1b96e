sources := dav1d

templates := $(wildcard dav1d/src/*_tmpl.c)
library := $(call objects,$(filter-out $(templates),$(wildcard dav1d/src/*.c)) \
    dav1d/src/win32/thread.c) $(templates:.c=.8.o) $(templates:.c=.16.o)
CPPFLAGS := -I. -Irecipes/dav1d -Idav1d -Idav1d/include -DDAV1D_BUILDING_DLL
$(library): | vcs_version.h

vcs_version.h:
	sed 's/@VCS_TAG@/$(call version,dav1d)/' dav1d/include/$@.in > $@

%.8.o: %.c
	$(COMPILE.c) -DBITDEPTH=8 -o $@ $<
%.16.o: %.c
	$(COMPILE.c) -DBITDEPTH=16 -o $@ $<

install: $(library)
	$(call link_dll,libdav1d,$^)
	install -Dm644 -t $(include)/dav1d dav1d/include/dav1d/*.h
	cat dav1d/COPYING dav1d/doc/PATENTS > $(licences)/dav1d.txt
