sources := cmocka

CPPFLAGS := -Icmocka/include $(addprefix -DHAVE_,INTTYPES_H IO_H MALLOC_H SIGNAL_H SNPRINTF \
    VSNPRINTF GCC_THREAD_LOCAL_STORAGE)

install: cmocka/src/cmocka.o
	$(AR) rcs $(lib)/libcmocka.a $^
	cp cmocka/include/cmocka.h $(include)
	$(call describe,cmocka,cmocka,,-lcmocka)
