sources := lcms2

CPPFLAGS := -Ilcms2/include

install: $(call objects,lcms2/src/*.c)
	$(call link_dll,liblcms2,$^)
	cp lcms2/include/*.h $(include)
	$(call describe,lcms2,lcms2,,-llcms2)
	cp lcms2/LICENSE $(licences)/lcms2.txt
