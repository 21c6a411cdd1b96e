#include "app/inspect.h"

#include "app/text/json.h"
#include "asset/studio/texture_search.h"

#include <SDL_timer.h>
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
    Uint64 start = SDL_GetPerformanceCounter();
    if (!studio_load(&studio, path, error)) return false;
    double seconds =
        (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
    texture_search(&studio, path);
    print_report(&studio, seconds * 1000);
    if (studio.warning.message[0])
        (void)fprintf(stderr, "ripplerange: %s\n", studio.warning.message);
    studio_free(&studio);
    return fflush(stdout) == 0 || error_set(error, "cannot write to standard output");
}
