# With two decoders and no encoder: the usual one for HEIC, x265, is under the GPL.
sources := libheif
uses := de265 dav1d

src := libheif/libheif
api := $(src)/api/libheif
CXXFLAGS += -std=c++20 -Wa,-mbig-obj
CPPFLAGS := -Ilibheif -I$(src) -I$(src)/api -DLIBHEIF_EXPORTS -DHAVE_BIT -DHAVE_UNISTD_H \
    -DIS_BIG_ENDIAN=0 -DHAVE_LIBDE265 -DHAVE_DAV1D -DENABLE_MULTITHREADING_SUPPORT \
    -DENABLE_PARALLEL_TILE_DECODING

# Only the code that visits every pixel repays -O2. -O0 is slower to build than -O1.
pixels.unity.cc: $(wildcard $(src)/color-conversion/*.cc $(src)/image/*.cc)
parts := * api/libheif/* codecs/* image-items/* sequences/* plugins/nalu_utils
# These have private names that clash with the others'.
apart := $(addprefix $(src)/,image-items/tiled plugins/decoder_dav1d plugins/decoder_libde265 \
    plugins/encoder_mask)
container.unity.cc: $(filter-out $(apart:=.cc) $(src)/plugins_% %/unc_image.cc %_experimental.cc, \
    $(wildcard $(parts:%=$(src)/%.cc)))
container.unity.o $(apart:=.o): CXXFLAGS += -O1
library := container.unity.o pixels.unity.o $(apart:=.o)
$(library): | $(api)/heif_version.h

numbers := $(subst ., ,$(call version,libheif))
$(api)/heif_version.h:
	sed -i '1i #pragma once' $(src)/plugins/nalu_utils.h
	sed -e 's/@PROJECT_VERSION_MAJOR@/$(word 1,$(numbers))/; s/@PLUGIN_DIRECTORY@//' \
	    -e 's/@PROJECT_VERSION_MINOR@/$(word 2,$(numbers))/' \
	    -e 's/@PROJECT_VERSION_PATCH@/$(word 3,$(numbers))/' $@.in > $@

install: $(library)
	$(call link_cxx_dll,libheif,$^ -lde265 -ldav1d)
	install -Dm644 -t $(include)/libheif $(api)/*.h
	$(call describe,libheif,libheif,,-lheif)
	cp libheif/COPYING $(licences)/libheif.txt
