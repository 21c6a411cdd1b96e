sources := libexif

CPPFLAGS := -Ilibexif -Irecipes/exif

# A DLL, so that it can be replaced as its licence asks.
install: $(call objects,libexif/libexif/*.c libexif/libexif/*/*.c)
	$(call link_dll,libexif,$^)
	install -Dm644 -t $(include)/libexif libexif/libexif/*.h recipes/exif/libexif/*.h
	$(call describe,libexif,libexif,,-lexif)
	cp libexif/COPYING $(licences)/libexif.txt
