sources := libinih

install: libinih/ini.o
	$(AR) rcs $(lib)/libinih.a $^
	cp libinih/ini.h $(include)
	$(call describe,inih,libinih,,-linih)
	cp libinih/LICENSE.txt $(licences)/inih.txt
