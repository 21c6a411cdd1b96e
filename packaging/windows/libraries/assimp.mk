# With the importers of glTF, OBJ and STL, and no exporter.
sources := assimp rapidjson utfcpp

src := assimp/code
headers := assimp/include/assimp
registered := $(shell grep -oh 'ASSIMP_BUILD_NO_[A-Z0-9_]*_IMPORTER' $(src)/Common/ImporterRegistry.cpp)
wanted := $(patsubst %,ASSIMP_BUILD_NO_%_IMPORTER,GLTF GLTF1 GLTF2 OBJ STL)
CXXFLAGS += -std=c++17 -O1 -Wa,-mbig-obj
CPPFLAGS := -Iassimp -Iassimp/include -I$(src) -Irapidjson/include -Iutfcpp/source \
    -DASSIMP_BUILD_DLL_EXPORT -DASSIMP_BUILD_NO_EXPORT -DRAPIDJSON_HAS_STDSTRING \
    -DRAPIDJSON_NOMEMBERITERATORCLASS $(addprefix -D,$(filter-out $(wanted),$(sort $(registered))))

unused := $(addprefix $(src)/Common/,Compression.cpp Exporter.cpp ZipArchiveIOSystem.cpp)
core.unity.cc: $(filter-out $(unused),$(wildcard $(addprefix $(src)/,Common/*.cpp \
    CApi/CInterface*.cpp Geometry/*.cpp Material/*.cpp PostProcessing/*.cpp)))
# The importers' private names clash, so each is built apart.
obj.unity.cc: $(wildcard $(src)/AssetLib/Obj/ObjFile*.cpp)
gltf.unity.cc: $(addprefix $(src)/AssetLib/glTF/,glTFCommon.cpp glTFImporter.cpp)
library := core.unity.o obj.unity.o gltf.unity.o $(src)/AssetLib/glTF2/glTF2Importer.o \
    $(src)/AssetLib/STL/STLLoader.o
$(library): | $(headers)/config.h
# Its macros rename some of assimp's methods, which must happen everywhere or nowhere.
CPPFLAGS += -DNOMINMAX -DWIN32_LEAN_AND_MEAN -include windows.h

numbers := $(subst ., ,$(call version,assimp))
$(headers)/config.h:
	sed -i '1i #pragma once' $(src)/Geometry/GeometryUtils.h
	sed -e 's/@ASSIMP_VERSION_MAJOR@/$(word 1,$(numbers))/' \
	    -e 's/@ASSIMP_VERSION_MINOR@/$(word 2,$(numbers))/' \
	    -e 's/@ASSIMP_VERSION_PATCH@/$(word 3,$(numbers))/; s/@[A-Z_]*@/0/g' \
	    $(headers)/revision.h.in > $(headers)/revision.h
	sed /cmakedefine/d $@.in > $@

install: $(library)
	$(call link_cxx_dll,libassimp,$^)
	cp -R $(headers) $(include)
	$(call describe,assimp,assimp,,-lassimp)
	cp assimp/LICENSE $(licences)/assimp.txt
	cp rapidjson/debian/copyright $(licences)/rapidjson.txt
	cp utfcpp/LICENSE $(licences)/utfcpp.txt
