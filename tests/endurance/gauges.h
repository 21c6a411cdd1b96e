/* What a process holds and spends, logged period by period to show that none of it creeps up. */
#pragma once

#include "app/app.h"

#define SIXTY_DAYS ((uint64_t)60 * 24 * 3600)

typedef enum {
    GAUGE_HEAP,     /* KiB in use, the libraries' and the driver's included */
    GAUGE_RESIDENT, /* KiB */
    GAUGE_FILES,
    GAUGE_THREADS,
    GAUGE_GL_OBJECTS,
    GAUGE_COUNT,
} Gauge;

enum { LOG_PERIODS = 12 };

typedef struct {
    double peaks[GAUGE_COUNT];
    double cpu_seconds, frames;
} Period;

/* All zeros is empty. */
typedef struct {
    Period periods[LOG_PERIODS];
    int count; /* of finished periods */
    double cpu_seconds;
} Log;

/* Reads every gauge. OpenGL's is read only if a renderer has been made. */
void log_sample(Log *log);
/* Prints the period's line, and starts the next. */
void log_end_period(Log *log, long frames);
/* The last third of the run against what came before, since the demo takes time to show all that it
 * has, and the driver compiles a shader when it is first used. */
void assert_holdings_are_flat(const Log *log);
void assert_frame_time_is_flat(const Log *log);

/* No number of the world or its camera has become NaN or run away. */
void assert_world_is_sound(const App *app);
