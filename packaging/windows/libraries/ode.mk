# In double precision, as Debian's is, and without the colliders of triangle meshes.
# tools/platforms/check-arm builds its `libode.a` too.
sources := ode

headers := ode/include/ode
# Replays must agree to the bit. A fused multiply-add rounds differently, and so does the sqrt of
# MinGW's library, which the compiler calls only for the sake of errno.
CXXFLAGS += -ffp-contract=off -fno-math-errno -fno-exceptions -fno-rtti
CPPFLAGS := -Irecipes/ode -Iode/include -Iode/ode/src -Iode/ode/src/joints -Iode/ou/include \
    -DODE_DLL -DdNODEBUG -DdOU_ENABLED -DdATOMICS_ENABLED -D_OU_NAMESPACE=odeou \
    -D_OU_FEATURE_SET=_OU_FEATURE_SET_ATOMICS

library := $(filter-out %/collision_libccd.o,$(call objects,ode/ode/src/*.cpp \
    ode/ode/src/joints/*.cpp ode/ou/src/ou/*.cpp))
$(library): | precision

.PHONY: precision
precision:
	sed s/@ODE_PRECISION@/dDOUBLE/ $(headers)/precision.h.in > $(headers)/precision.h

libode.a: $(library)
	$(AR) rcs $@ $^

install: $(library)
	$(call link_cxx_dll,libode,$^)
	install -Dm644 -t $(include)/ode $(headers)/*.h
	$(call describe,ode,ode,,-lode)
	cat ode/LICENSE-BSD.TXT ode/ou/LICENSE-BSD.TXT > $(licences)/ode.txt
