/* libtiff wants this header, and only reports what is in it. */
#define TIFFLIB_VERSION_STR "LIBTIFF"
