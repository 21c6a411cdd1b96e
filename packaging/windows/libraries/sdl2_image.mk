# Only for BMP and GIF. The program calls the other formats' libraries itself.
sources := libsdl2-image
uses := sdl2

# It needs none of the processor's intrinsics, whose headers are slow to read.
CPPFLAGS := -Iused/include/SDL2 -Ilibsdl2-image/include -DDLL_EXPORT -DSDL_cpuinfo_h_ \
    -DLOAD_BMP -DLOAD_GIF -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0

install: $(call objects,libsdl2-image/src/IMG*.c)
	$(call link_dll,SDL2_image,$^ -lSDL2)
	install -Dm644 -t $(include)/SDL2 libsdl2-image/include/SDL_image.h
	$(call describe,SDL2_image,libsdl2-image,/SDL2,-lSDL2_image)
	cat libsdl2-image/LICENSE.txt libsdl2-image/debian/copyright > $(licences)/SDL2_image.txt
