sources := tiff
uses := jpeg

CPPFLAGS := -Irecipes/tiff
# windows.h is slow to read, so only the file that needs it gets it.
CPPFLAGS += -DAVOID_WIN32_FILEIO
tiff/libtiff/tif_win32.o: CPPFLAGS += -DUSE_WIN32_FILEIO

install: $(filter-out %/tif_unix.o,$(call objects,tiff/libtiff/tif_*.c))
	$(call link_dll,libtiff,$^ -ljpeg -lz)
	cp $(addprefix tiff/libtiff/,tiff.h tiffio.h) $(addprefix recipes/tiff/,tiffconf.h tiffvers.h) \
	    $(include)
	$(call describe,libtiff-4,tiff,,-ltiff)
	cp tiff/LICENSE.md $(licences)/libtiff.txt
