sources := libde265

src := libde265/libde265
parts := alloc_pool bitstream cabac contextmodel de265 deblock decctx dpb fallback fallback-dct \
    image intrapred md5 motion nal* pps refpic sao scan sei slice sps threads transform util vps vui \
    x86/sse
CPPFLAGS := -Ilibde265 -I$(src) -DLIBDE265_EXPORTS -DHAVE_SSE4_1 -DHAVE_MALLOC_H \
    -DHAVE___MINGW_ALIGNED_MALLOC

decoder.unity.cc: $(wildcard $(parts:%=$(src)/%.cc))
# These are called only where the processor has the instructions.
kernels := $(call objects,$(src)/x86/sse-*.cc)
$(kernels): CXXFLAGS += -msse4.1

# It marks no exports, so the linker would export the C++ run-time too.
install: decoder.unity.o $(src)/fallback-motion.o $(kernels) libde265/extra/win32cond.o
	$(call link_cxx_dll,libde265,$^ -Xlinker --exclude-libs=ALL)
	install -Dm644 -t $(include)/libde265 $(src)/de265.h $(src)/de265-version.h
	cp $(src)/COPYING $(licences)/libde265.txt
