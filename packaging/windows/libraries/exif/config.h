/* What libexif needs of its configure step, without translations. */
#define GETTEXT_PACKAGE "libexif"
