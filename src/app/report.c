#include "app/report.h"

#include <stdio.h>

void report_problem(const char *message) {
    (void)fprintf(stderr, "ripplerange: %s\n", message);
}
