/* What dav1d's configure step would write for 64-bit MinGW. Its assembly is left out: that takes
 * longer to build than all the rest, and a photograph is only one frame. */
#pragma once

#define ARCH_X86 1
#define ARCH_X86_64 1
#define CONFIG_8BPC 1
#define CONFIG_16BPC 1
#define HAVE_ASM 0
#define HAVE_C11_GENERIC 1
#define HAVE_IO_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
#define UNICODE 1
#define _WIN32_WINNT 0x0601
