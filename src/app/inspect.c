#include "app/inspect.h"

#include "app/report.h"
#include "app/text/json.h"
#include "asset/model/3ds/texture_search.h"
#include "platform/clock.h"

#include <stdio.h>

static void print_field(const char *opening, const char *text) {
    (void)fputs(opening, stdout);
    json_write_string(stdout, text);
}

static void print_report(const Studio *studio, double load_ms) {
    vec3s bounds[2];
    model_bounds(&studio->model, bounds);
    printf("{\"triangles\":%d,\"area\":%.9g,\"bounds\":[", studio->model.index_count / 3,
           model_area(&studio->model));
    for (int i = 0; i < 6; i++) printf("%s%.9g", i ? "," : "", bounds[i / 3].raw[i % 3]);
    printf("],\"load_ms\":%.3f,\"materials\":[", load_ms);
    for (int i = 0; i < studio->label_count; i++) {
        const StudioLabel *label = &studio->labels[i];
        print_field(i ? ",{\"name\":" : "{\"name\":", label->name);
        print_field(",\"texture\":", label->map);
        print_field(",\"found\":", label->found);
        printf("}");
    }
    printf("]}\n");
}

bool inspect_model(const char *path, Error *error) {
    Studio studio;
    Nanoseconds start = clock_now();
    if (!studio_load(&studio, path, error)) return false;
    double load_ms = clock_milliseconds_since(start);
    texture_search(&studio, path);
    print_report(&studio, load_ms);
    if (studio.warning.message[0]) report_problem(studio.warning.message);
    studio_free(&studio);
    return true;
}
