# Builds the libraries that Debian does not package for MinGW, from the sources unpacked in the
# current folder, into PREFIX. Their own configure steps would take longer than compiling does, and
# have nothing to find out: the target is always the same.
here := $(dir $(lastword $(MAKEFILE_LIST)))
host := x86_64-w64-mingw32
CC := $(host)-gcc
CFLAGS := -O2 -w -DNDEBUG
lib := $(PREFIX)/lib
include := $(PREFIX)/include

objects = $(patsubst %.c,%.o,$(sort $(wildcard $1)))
version = $(shell dpkg-parsechangelog -l $1/debian/changelog -S Version | sed "s/[+-].*//")

# $(call describe,pkg-config name,source folder,compiler's arguments,linker's arguments)
describe = printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $1' 'Description: $1' \
    'Version: $(if $2,$(call version,$2),0)' 'Cflags: -I$${prefix}/include$3' 'Libs: -L$${prefix}/lib $4' \
    > $(lib)/pkgconfig/$1.pc
# $(call link_dll,name,objects and libraries)
link_dll = $(CC) -s -shared -static-libgcc -o $(PREFIX)/bin/$1.dll $2 \
    -Wl,--out-implib,$(lib)/lib$(1:lib%=%).dll.a

.PHONY: all folders sdl sdl_image exif inih unit_testing headers licences
all: sdl sdl_image exif inih unit_testing headers licences
sdl sdl_image exif inih unit_testing headers licences: | folders

folders:
	mkdir -p $(PREFIX)/bin $(lib)/pkgconfig $(include)/SDL2 $(include)/libexif $(PREFIX)/licences

# Every file of SDL reads these headers, which would be most of the time that it takes.
intrinsics.h.gch:
	echo '#include <x86intrin.h>' > intrinsics.h
	$(CC) -O2 intrinsics.h

# SDL expects a header that MinGW lacks. XInput, DirectInput, raw input and HID serve gamepads.
configured:
	sed -i '/define HAVE_WINDOWS_GAMING_INPUT_H/d' libsdl2/include/SDL_config_windows.h
	touch $@

sdl_folders := . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm \
    core/windows cpuinfo dynapi events file filesystem/windows haptic haptic/windows hidapi \
    joystick joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale \
    locale/windows misc misc/windows power power/windows render render/direct3d* sensor \
    sensor/windows stdlib thread thread/windows timer timer/windows video video/dummy video/windows
sdl_objects := $(call objects,$(sdl_folders:%=libsdl2/src/%/*.c) \
    libsdl2/src/thread/generic/SDL_syscond.c)
sdl_main := libsdl2/src/main/windows/SDL_windows_main.o
$(sdl_objects) $(sdl_main): | intrinsics.h.gch configured
$(sdl_objects) $(sdl_main): CPPFLAGS := -include intrinsics.h -Ilibsdl2/include \
    -Ilibsdl2/src/video/khronos -DHAVE_LIBC -DHAVE_GCC_ATOMICS -DSDL_RENDER_DISABLED \
    -DSDL_HAVE_YUV=0
$(sdl_objects): CPPFLAGS += -DDLL_EXPORT

sdl: $(sdl_objects) $(sdl_main)
	$(call link_dll,SDL2,$(sdl_objects) -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion \
	    -luuid -lsetupapi -ldinput8 -ldxguid)
	$(host)-ar rcs $(lib)/libSDL2main.a $(sdl_main)
	cp libsdl2/include/*.h $(include)/SDL2
	$(call describe,sdl2,libsdl2,/SDL2 -Dmain=SDL_main,-lmingw32 -lSDL2main -lSDL2 -mwindows)

# Only the decoders of WebP and TIFF are linked, into SDL2_image's DLL.
webp_kernels := alpha_processing dec filters lossless rescaler upsampling yuv
webp_objects := $(call objects,libwebp/src/dec/*.c libwebp/src/demux/demux.c libwebp/src/utils/*.c \
    $(foreach name,cpu dec_clip_tables $(webp_kernels) $(webp_kernels:=_sse2), \
        libwebp/src/dsp/$(name).c))
$(webp_objects): CPPFLAGS := -Ilibwebp

tiff_objects := $(filter-out %/tif_unix.o,$(call objects,tiff/libtiff/tif_*.c))
$(tiff_objects): CPPFLAGS := -I$(here)tiff

image_objects := $(call objects,libsdl2-image/src/IMG*.c)
$(image_objects): | intrinsics.h.gch configured
$(image_objects): CPPFLAGS := -include intrinsics.h -Ilibsdl2/include -Ilibsdl2-image/include \
    -Ilibwebp/src -Itiff/libtiff -I$(here)tiff -DDLL_EXPORT -DUSE_STBIMAGE \
    $(addprefix -DLOAD_,BMP GIF JPG PNG TGA TIF WEBP)

sdl_image: sdl $(image_objects) $(webp_objects) $(tiff_objects)
	$(call link_dll,SDL2_image,$(filter %.o,$^) -L$(lib) -lSDL2 -lz)
	cp libsdl2-image/include/SDL_image.h $(include)/SDL2
	$(call describe,SDL2_image,libsdl2-image,/SDL2,-lSDL2_image)

# A DLL, so that it can be replaced as its licence asks.
exif_objects := $(call objects,libexif/libexif/*.c libexif/libexif/*/*.c)
$(exif_objects): CPPFLAGS := -Ilibexif -I$(here)exif

exif: $(exif_objects)
	$(call link_dll,libexif,$^)
	cp libexif/libexif/*.h $(here)exif/libexif/*.h $(include)/libexif
	$(call describe,libexif,libexif,,-lexif)

inih: libinih/ini.o
	$(host)-ar rcs $(lib)/libinih.a $^
	cp libinih/ini.h $(include)
	$(call describe,inih,libinih,,-linih)

cmocka/src/cmocka.o: CPPFLAGS := -Icmocka/include \
    $(addprefix -DHAVE_,INTTYPES_H IO_H MALLOC_H SIGNAL_H SNPRINTF VSNPRINTF \
        GCC_THREAD_LOCAL_STORAGE)

unit_testing: cmocka/src/cmocka.o
	$(host)-ar rcs $(lib)/libcmocka.a $^
	cp cmocka/include/cmocka.h $(include)
	$(call describe,cmocka,cmocka,,-lcmocka)

headers:
	cp -R cglm/include/cglm $(include)
	$(call describe,cglm,cglm)
	cp $(shell pkg-config --variable=includedir stb)/stb_truetype.h $(include)
	$(call describe,stb)

licences:
	cp libsdl2/LICENSE.txt $(PREFIX)/licences/SDL2.txt
	cp libsdl2/src/hidapi/LICENSE-orig.txt $(PREFIX)/licences/hidapi.txt
	cp libsdl2-image/LICENSE.txt $(PREFIX)/licences/SDL2_image.txt
	cat libwebp/COPYING libwebp/PATENTS > $(PREFIX)/licences/libwebp.txt
	cp tiff/LICENSE.md $(PREFIX)/licences/libtiff.txt
	cp libexif/COPYING $(PREFIX)/licences/libexif.txt
	cp libinih/LICENSE.txt $(PREFIX)/licences/inih.txt
