/* The levels that are built in: the ponds, and the campaign that is set on them. */
#include "sim/campaign.h"

#include "base/embedded.h"
#include "sim/level_reader.h"

enum { NAME_CAPACITY = sizeof((Level *)0)->name };

/* 01-first-splash.level is first-splash. */
static const char *name_of(const EmbeddedFile *file, char name[NAME_CAPACITY]) {
    const char *start = file->name + strspn(file->name, "0123456789-");
    (void)snprintf(name, NAME_CAPACITY, "%.*s", (int)strcspn(start, "."), start);
    return name;
}

static const EmbeddedFile *find(const EmbeddedFile *table, const char *name) {
    for (char own[NAME_CAPACITY]; table->name; table++)
        if (text_same_word(name, name_of(table, own))) return table;
    return NULL;
}

static bool load(Level *level, const EmbeddedFile *file, Error *error) {
    if (!level_parse(level, file->name, file->bytes, file->size, error)) return false;
    name_of(file, level->name);
    /* A puzzle looks the same whatever was played before it. */
    level->has_ground |= level->puzzle.has_goals;
    if (!level->pond[0]) name_of(file, level->pond);
    return true;
}

static void list_ponds(Error *error) {
    char name[NAME_CAPACITY];
    for (const EmbeddedFile *file = embedded_levels; file->name; file++)
        error_set(error, "%s%s %s", error->message, file > embedded_levels ? "," : "",
                  name_of(file, name));
}

bool open_pond(Lines *lines, Level *level, const char *name, Error *error) {
    const EmbeddedFile *file = find(embedded_levels, name);
    if (file) return lines_open(lines, name_of(file, level->pond), file->bytes, file->size, error);
    error_set(error, "there is no pond called '%.60s'; there are", name);
    list_ponds(error);
    return false;
}

bool level_built_in(Level *level, const char *name, Error *error) {
    const EmbeddedFile *file = find(embedded_levels, name);
    if (!file) file = find(embedded_campaign, name);
    if (file) return load(level, file, error);
    error_set(error, "there is no level called '%.60s'; there are", name);
    list_ponds(error);
    return error_set(error, "%s, and the campaign's, such as first-splash", error->message);
}

int campaign_count(void) {
    int count = 0;
    while (embedded_campaign[count].name) count++;
    return count;
}

int campaign_find(const char *name) {
    const EmbeddedFile *file = find(embedded_campaign, name);
    return file ? (int)(file - embedded_campaign) : -1;
}

bool campaign_load(Level *level, int index, Error *error) {
    return load(level, &embedded_campaign[index], error);
}

CampaignEntry campaign_entry(int index) {
    Level level;
    Error never; /* a test loads them all */
    campaign_load(&level, index, &never);
    CampaignEntry entry = {.par = level.puzzle.par, .shots = puzzle_shots(&level.puzzle)};
    memcpy(entry.name, level.name, sizeof entry.name);
    memcpy(entry.title, level.title, sizeof entry.title);
    memcpy(entry.pond, level.pond, sizeof entry.pond);
    return entry;
}
