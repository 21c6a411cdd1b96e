sources := libsdl2-image
uses := sdl2 jpeg png tiff webp

# It needs none of the processor's intrinsics, whose headers are slow to read.
CPPFLAGS := -Iused/include/SDL2 -Ilibsdl2-image/include -DDLL_EXPORT -DSDL_cpuinfo_h_ \
    $(addprefix -DLOAD_,BMP GIF JPG PNG TGA TIF WEBP)

install: $(call objects,libsdl2-image/src/IMG*.c)
	$(call link_dll,SDL2_image,$^ -lSDL2 -ljpeg -lpng -ltiff -lwebp)
	install -Dm644 -t $(include)/SDL2 libsdl2-image/include/SDL_image.h
	$(call describe,SDL2_image,libsdl2-image,/SDL2,-lSDL2_image)
	cp libsdl2-image/LICENSE.txt $(licences)/SDL2_image.txt
