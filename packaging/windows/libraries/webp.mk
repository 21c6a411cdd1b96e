sources := libwebp

# Only the decoder, in one DLL with the reader of animations.
kernels := alpha_processing dec filters lossless rescaler upsampling yuv
CPPFLAGS := -Ilibwebp

install: $(call objects,libwebp/src/dec/*.c libwebp/src/demux/*.c libwebp/src/utils/*.c \
    $(patsubst %,libwebp/src/dsp/%.c,cpu dec_clip_tables $(kernels) $(kernels:=_sse2)))
	$(call link_dll,libwebp,$^)
	install -Dm644 -t $(include)/webp libwebp/src/webp/*.h
	$(call describe,libwebp,libwebp,,-lwebp)
	$(call describe,libwebpdemux,libwebp,,-lwebp)
	cat libwebp/COPYING libwebp/PATENTS > $(licences)/libwebp.txt
