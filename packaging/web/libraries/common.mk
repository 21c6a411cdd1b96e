# Read after Windows' common.mk, whose recipes serve here too, unless this folder has one of the
# same name. Every library is static.
CC := quick-emcc
CXX := quick-emcc
AR := emar
link_dll = $(AR) rcs $(lib)/lib$(1:lib%=%).a $2
