# The libraries that are only headers. stb's are this system's, as its interfaces change.
sources := cglm xxhash

install:
	cp -R cglm/include/cglm $(include)
	$(call describe,cglm,cglm)
	cp xxhash/xxhash.h $(include)
	$(call describe,libxxhash,xxhash)
	cp $(shell pkg-config --variable=includedir stb)/stb_*.h $(include)
	$(call describe,stb)
