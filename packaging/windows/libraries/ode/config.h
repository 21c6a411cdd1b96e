#pragma once

#ifdef _WIN32
#define ODE_PLATFORM_WINDOWS
#include <malloc.h>
#else
#define HAVE_UNISTD_H 1
#include <alloca.h>
#endif
#define HAVE_GETTIMEOFDAY 1
#define HAVE_SYS_TIME_H 1
#define HAVE_ISNAN 1

#include <stdint.h>

#include "typedefs.h"
