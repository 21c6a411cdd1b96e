#include "app/bench/report.h"

#include <stdio.h>
#include <string.h>

bool bench_wants(const Bench *bench, const char *name) {
    return strncmp(name, bench->prefix, strlen(bench->prefix)) == 0;
}

void bench_report(Bench *bench, const BenchResult *result) {
    printf("{\"bench\":\"%s\",\"size\":%d,\"ms\":%.5f", result->name, result->size, result->ms);
    if (result->p99_ms > 0) printf(",\"p99_ms\":%.5f", result->p99_ms);
    if (result->threads > 1) printf(",\"threads\":%d", result->threads);
    puts("}");
    (void)fflush(stdout);
    bench->reported++;
}
