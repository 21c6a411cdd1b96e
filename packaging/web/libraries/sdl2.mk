# Only its portable odds and ends. The page supplies the window, input and sound.
sources := libsdl2

parts := SDL SDL_error SDL_hints SDL_log SDL_utils atomic/* cpuinfo/* file/* loadso/dummy/* power/* \
    power/emscripten/* stdlib/SDL_[gims]* thread/SDL_thread thread/generic/* timer/unix/* \
    video/SDL_rect
CPPFLAGS := -Ilibsdl2/include -DSDL_LOADSO_DISABLED '-DEM_JS_DEPS(name,needs)='

install: $(call objects,$(parts:%=libsdl2/src/%.c))
	$(call link_dll,SDL2,$^)
	install -Dm644 -t $(include)/SDL2 libsdl2/include/*.h
	$(call describe,sdl2,libsdl2,/SDL2,-lSDL2)
	cp libsdl2/LICENSE.txt $(licences)/SDL2.txt
