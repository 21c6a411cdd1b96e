sources := libsdl2

# Every file of SDL reads these headers, which would be most of the time that it takes.
intrinsics.h.gch:
	echo '#include <x86intrin.h>' > intrinsics.h
	$(CC) -O2 intrinsics.h

# SDL expects a header that MinGW lacks. XInput, DirectInput, raw input and HID serve gamepads.
configured:
	sed -i '/define HAVE_WINDOWS_GAMING_INPUT_H/d' libsdl2/include/SDL_config_windows.h
	touch $@

parts := . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi audio/winmm \
    core/windows cpuinfo dynapi events file filesystem/windows haptic haptic/windows hidapi \
    joystick joystick/hidapi joystick/virtual joystick/windows libm loadso/windows locale \
    locale/windows misc misc/windows power power/windows render render/direct3d* sensor \
    sensor/windows stdlib thread thread/windows timer timer/windows video video/dummy video/windows
library := $(call objects,$(parts:%=libsdl2/src/%/*.c) libsdl2/src/thread/generic/SDL_syscond.c)
main := libsdl2/src/main/windows/SDL_windows_main.o
CPPFLAGS := -include intrinsics.h -Ilibsdl2/include -Ilibsdl2/src/video/khronos -DHAVE_LIBC \
    -DHAVE_GCC_ATOMICS -DSDL_RENDER_DISABLED -DSDL_HAVE_YUV=0
$(library) $(main): | intrinsics.h.gch configured
$(library): CPPFLAGS += -DDLL_EXPORT

install: $(library) $(main)
	$(call link_dll,SDL2,$(library) -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid \
	    -lsetupapi -ldinput8 -ldxguid)
	$(AR) rcs $(lib)/libSDL2main.a $(main)
	install -Dm644 -t $(include)/SDL2 libsdl2/include/*.h
	$(call describe,sdl2,libsdl2,/SDL2 -Dmain=SDL_main,-lmingw32 -lSDL2main -lSDL2 -mwindows)
	cat libsdl2/LICENSE.txt libsdl2/debian/copyright > $(licences)/SDL2.txt
	cp libsdl2/src/hidapi/LICENSE-orig.txt $(licences)/hidapi.txt
