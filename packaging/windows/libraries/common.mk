# Read before each library's recipe, by tools/platforms/libraries.sh. A recipe names its Debian source
# packages in `sources`, which are unpacked in the current folder, and the libraries that it `uses`,
# which are in ./used. It installs into ./prefix.
#
# The libraries' own configure steps would take longer than compiling does, and have nothing to
# find out: the target is always the same.
host := x86_64-w64-mingw32
CC := $(host)-gcc
AR := $(host)-ar
# Only this variant of the compiler has std::mutex.
CXX := $(host)-g++-posix
CFLAGS := -O2 -w -DNDEBUG -Iused/include
CXXFLAGS := -O2 -w -DNDEBUG -Iused/include
lib := prefix/lib
include := prefix/include
licences := prefix/licences

.PHONY: install folders
install: | folders
folders:
	mkdir -p prefix/bin $(lib)/pkgconfig $(include) $(licences)

objects = $(addsuffix .o,$(basename $(sort $(wildcard $1))))
version = $(shell dpkg-parsechangelog -l $1/debian/changelog -S Version | sed "s/.*://; s/[+~-].*//")

# $(call describe,pkg-config name,source folder,compiler's arguments,linker's arguments)
describe = printf '%s\n' 'prefix=$${pcfiledir}/../..' 'Name: $1' 'Description: $1' \
    'Version: $(if $2,$(call version,$2),0)' 'Cflags: -I$${prefix}/include$3' \
    'Libs: -L$${prefix}/lib $4' > $(lib)/pkgconfig/$1.pc

# $(call link_dll,name,objects and libraries[,linker])
link_dll = $(or $3,$(CC)) -s -shared -static-libgcc -o prefix/bin/$1.dll -Lused/lib $2 \
    -Wl,--out-implib,$(lib)/lib$(1:lib%=%).dll.a
link_cxx_dll = $(call link_dll,$1,$2,$(CXX) -static-libstdc++)

# A unity build: NAME.unity.cc includes its prerequisites, so that the C++ library's headers are
# read, and its templates compiled, once for all of them.
%.unity.cc:
	printf '#include "%s"\n' $^ > $@
