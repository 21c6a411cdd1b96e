sources := libjpeg-turbo

src := libjpeg-turbo
# The others are included by these, or belong to its programs.
parts := jaricom jcapi* jcarith jccoefct jccolor jcdctmgr jchuff jcicc jcinit jcmainct jcmarker \
    jcmaster jcomapi jcparam jcphuff jcprepct jcsample jctrans jdapi* jdarith jdatadst jdatasrc \
    jdcoefct jdcolor jddctmgr jdhuff jdicc jdinput jdmainct jdmarker jdmaster jdmerge jdphuff \
    jdpostct jdsample jdtrans jerror jfdct* jidct* jmemmgr jmemnobs jquant* jutils simd/x86_64/jsimd
kernels := $(filter-out %ext-sse2.o %ext-avx2.o,$(call objects,$(src)/simd/x86_64/*.asm))
library := $(call objects,$(parts:%=$(src)/%.c))
CPPFLAGS := -I.
$(library): | jconfig.h

jconfig.h:
	sed 's/@COPYRIGHT_YEAR@//' $(src)/jversion.h.in > jversion.h
	sed -e 's/cmakedefine/define/; s/@INLINE@/inline __attribute__((always_inline))/' \
	    -e 's/@THREAD_LOCAL@/__thread/; s/@SIZE_T@/8/; s/@CMAKE_PROJECT_NAME@/$(src)/' \
	    -e 's/@VERSION@/$(call version,$(src))/; s/@BUILD@//' $(src)/jconfigint.h.in > jconfigint.h
	sed -e 's/cmakedefine/define/; s/@JPEG_LIB_VERSION@/62/; s/@BITS_IN_JSAMPLE@/8/' \
	    -e 's/@VERSION@/$(call version,$(src))/; /@LIBJPEG_TURBO_VERSION_NUMBER@/d' \
	    $(src)/win/jconfig.h.in > $@

%.o: %.asm
	nasm -f win64 -DWIN64 -D__x86_64__ -I$(src)/simd/nasm -I$(src)/simd/x86_64 -o $@ $<

install: $(library) $(kernels)
	$(call link_dll,libjpeg,$^)
	cp jconfig.h $(addprefix $(src)/,jerror.h jmorecfg.h jpeglib.h) $(include)
	$(call describe,libjpeg,$(src),,-ljpeg)
	cat $(src)/LICENSE.md $(src)/README.ijg > $(licences)/libjpeg-turbo.txt
