/* Reads the lines of a level that place something in or round the pond. */
#include "sim/level_reader.h"

#include <string.h>

static bool read_species(Reader *reader, PlacedProp *prop, Error *error) {
    static const char *const trees[] = {"oak", "pine", "birch", "maple", "cherry", "willow", NULL};
    static const char *const bushes[] = {"clipped", "azalea", NULL};
    bool is_tree = prop->kind == PROP_TREE;
    if (!has_more(reader) || (!is_tree && prop->kind != PROP_BUSH)) return true;
    int choice = 0;
    bool good = read_choice(reader, is_tree ? trees : bushes, &choice, error);
    prop->species = (Species)((is_tree ? SPECIES_OAK : SPECIES_CLIPPED) + choice);
    return good;
}

bool read_prop(Reader *reader, Error *error) {
    int kind = reader->variant;
    Level *level = reader->level;
    if (!has_room(level->prop_count, LEVEL_PROP_CAPACITY, "props", error)) return false;
    PlacedProp *prop = &level->props[level->prop_count++];
    bool is_boulder = kind == PROP_BOULDER;
    prop->kind = (PropKind)kind;
    memcpy(prop->on_ground, reader->on_ground, sizeof prop->on_ground);
    return read_place(reader, is_boulder ? FARTHEST_SITE : FARTHEST_PROP, &prop->place, error) &&
           read_number(reader, is_boulder ? "RADIUS" : "HEIGHT", 0.05, kind == PROP_TREE ? 15 : 3,
                       &prop->size, error) &&
           read_species(reader, prop, error);
}

bool read_scatter(Reader *reader, Error *error) {
    static const char *const names[] = {"stones", "rocks", "reeds", "bushes", "trees", NULL};
    int kind = 0;
    if (!read_choice(reader, names, &kind, error)) return false;
    Scatter scatter = reader->level->scatters[!reader->on_ground[GROUND_GRASS]][kind];
    Span *distance = &scatter.distance;
    if (!read_integer(reader, "COUNT", LEVEL_SCATTER_LIMIT, &scatter.count, error) ||
        (has_more(reader) &&
         !(read_number(reader, "NEAREST", 0, FARTHEST_PROP, &distance->low, error) &&
           read_number(reader, "FARTHEST", distance->low, FARTHEST_PROP, &distance->high,
                       error))) ||
        (has_more(reader) && !read_integer(reader, "SEED", 1000000, &scatter.seed, error)))
        return false;
    for (int ground = 0; ground < GROUND_COUNT; ground++)
        if (reader->on_ground[ground]) reader->level->scatters[ground][kind] = scatter;
    return true;
}

bool read_flowers(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->flower_bed_count, LEVEL_FLOWER_BED_CAPACITY, "flower beds", error))
        return false;
    FlowerBed *bed = &level->flower_beds[level->flower_bed_count++];
    memcpy(bed->on_ground, reader->on_ground, sizeof bed->on_ground);
    return read_place(reader, FARTHEST_PROP, &bed->place, error) &&
           read_number(reader, "RADIUS", 0.1, 4, &bed->radius, error);
}

bool read_shoal(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->shoal_count, LEVEL_SHOAL_CAPACITY, "shoals", error)) return false;
    Shoal *shoal = &level->shoals[level->shoal_count++];
    return read_place(reader, FARTHEST_WATER, &shoal->place, error) &&
           read_number(reader, "RADIUS", 1, 4, &shoal->radius, error) &&
           read_number(reader, "DEPTH", 0.05, 4, &shoal->depth, error);
}

bool read_knoll(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->knoll_count, LEVEL_KNOLL_CAPACITY, "knolls", error)) return false;
    Knoll *knoll = &level->knolls[level->knoll_count++];
    /* Any steeper, and loose bodies would sink into it. */
    return read_place(reader, FARTHEST_PROP, &knoll->place, error) &&
           read_number(reader, "RADIUS", 1, 30, &knoll->radius, error) &&
           read_number(reader, "HEIGHT", 0, knoll->radius / 2, &knoll->height, error);
}

bool read_lilies(Reader *reader, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->lily_patch_count, LEVEL_LILY_PATCH_CAPACITY, "patches of lilies", error))
        return false;
    reader->lily_lines[level->lily_patch_count] = reader->line;
    LilyPatch *patch = &level->lily_patches[level->lily_patch_count++];
    if (!read_place(reader, FARTHEST_WATER, &patch->place, error) ||
        !read_number(reader, "RADIUS", 0.1, 4, &patch->radius, error) ||
        !read_integer(reader, "COUNT", LEVEL_LILY_LIMIT, &patch->count, error))
        return false;
    int pads = 0;
    for (int i = 0; i < level->lily_patch_count; i++) pads += level->lily_patches[i].count;
    return has_room(pads - 1, LEVEL_LILY_LIMIT, "lily pads", error);
}

Structure *reader_add_structure(Reader *reader, StructureKind kind, Error *error) {
    Level *level = reader->level;
    if (!has_room(level->structure_count, LEVEL_STRUCTURE_CAPACITY, "structures", error))
        return NULL;
    reader->structure_lines[level->structure_count] = reader->line;
    Structure *structure = &level->structures[level->structure_count++];
    structure->kind = kind;
    return structure;
}

bool read_structure(Reader *reader, Error *error) {
    int kind = reader->variant;
    static const struct {
        const char *name;
        double least, most;
        float usual;              /* or 0, if it must be given */
        double shortest, longest; /* from its place to its end, if it has one */
    } sizes[] = {
        [STRUCTURE_STEPPING_STONE] = {"RADIUS", 0.15, 1, 0.28f, 0, 0},
        [STRUCTURE_BRIDGE] = {"WIDTH", 0.6, 2, 0.95f, 1.5, 10},
        [STRUCTURE_MOON_GATE] = {"WIDTH", 0.6, 3.5, 0, 0, 0},
        [STRUCTURE_ARCH] = {"WIDTH", 0.4, 3.5, 0, 0, 0},
        [STRUCTURE_LANTERN] = {"HEIGHT", 0.4, 2.5, 1, 0, 0},
        [STRUCTURE_JETTY] = {"WIDTH", 0.6, 2, 0.95f, 1, 8},
        [STRUCTURE_BENCH] = {"WIDTH", 0.8, 3, 1.4f, 0.1, 90},
        [STRUCTURE_COTTAGE] = {"WIDTH", 1.8, 4, 2.4f, 0.1, 90},
        [STRUCTURE_LIGHTHOUSE] = {"HEIGHT", 2, 6, 3.4f, 0, 0},
        [STRUCTURE_SPOUT] = {"HEIGHT", 0.3, 1.5, 0.6f, 0.6, 2},
    };
    Structure *structure = reader_add_structure(reader, (StructureKind)kind, error);
    if (!structure) return false;
    structure->size = sizes[kind].usual;
    if (!read_place(reader, FARTHEST_STRUCTURE, &structure->place, error)) return false;
    if (sizes[kind].longest > 0) {
        if (!read_place(reader, FARTHEST_STRUCTURE, &structure->end, error)) return false;
        float length = glms_vec2_distance(structure->place, structure->end);
        if (length < (float)sizes[kind].shortest || length > (float)sizes[kind].longest)
            return error_set(error, "the two places must be %g to %g m apart, not %.2f",
                             sizes[kind].shortest, sizes[kind].longest, length);
    }
    bool has_size = kind == STRUCTURE_BRIDGE ? has_number(reader) : has_more(reader);
    if ((has_size || structure->size == 0) &&
        !read_number(reader, sizes[kind].name, sizes[kind].least, sizes[kind].most,
                     &structure->size, error))
        return false;
    structure->is_rustic = kind == STRUCTURE_BRIDGE && has_more(reader);
    return !structure->is_rustic ||
           read_choice(reader, (const char *[]){"rustic", NULL}, &(int){0}, error);
}
