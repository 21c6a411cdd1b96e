#include "app/inspect.h"

#include "asset/model/model_file.h"
#include "base/text.h"
#include "platform/system.h"
#include "sim/campaign.h"

#include <stdio.h>

static void print_field(const char *opening, const char *text) {
    (void)fputs(opening, stdout);
    json_write_string(stdout, text);
}

static void print_report(const ModelFile *file, double load_ms) {
    vec3s bounds[2];
    model_bounds(&file->model, bounds);
    printf("{\"triangles\":%d,\"area\":%.9g,\"bounds\":[", file->model.index_count / 3,
           model_area(&file->model));
    for (int i = 0; i < 6; i++) printf("%s%.9g", i ? "," : "", bounds[i / 3].raw[i % 3]);
    printf("],\"load_ms\":%.3f,\"materials\":[", load_ms);
    const char *separator = "";
    for (int i = 0; i < file->source_count; i++) {
        const MaterialSource *source = &file->sources[i];
        if (!source->name) continue;
        printf("%s{", separator);
        print_field("\"name\":", source->name);
        print_field(",\"texture\":", source->maps[MODEL_MAP_COLOUR].name);
        print_field(",\"found\":", source->maps[MODEL_MAP_COLOUR].found);
        if (source->maps[MODEL_MAP_OPACITY].name) {
            print_field(",\"opacity_map\":", source->maps[MODEL_MAP_OPACITY].name);
            print_field(",\"opacity_found\":", source->maps[MODEL_MAP_OPACITY].found);
        }
        printf("}");
        separator = ",";
    }
    printf("]}\n");
}

bool inspect_model(const char *path, Error *error) {
    ModelFile file;
    Nanoseconds start = clock_now();
    if (!model_file_load(&file, path, error)) return false;
    double load_ms = clock_milliseconds_since(start);
    textures_find(&file);
    print_report(&file, load_ms);
    if (file.warning.message[0]) error_print(file.warning.message);
    model_file_free(&file);
    return true;
}

void inspect_campaign(void) {
    for (int i = 0; i < campaign_count(); i++) {
        CampaignEntry entry = campaign_entry(i);
        printf("{\"name\":\"%s\",\"title\":", entry.name);
        json_write_string(stdout, entry.title);
        printf(",\"pond\":\"%s\",\"par\":%d,\"shots\":%d}\n", entry.pond, entry.par, entry.shots);
    }
}
