#include "settings/options.h"

#include "base/array.h"
#include "base/integers.h"

#include <getopt.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* An option that is no setting. With an argument it fills a text of Options, and else a flag. */
typedef struct {
    const char *name, *argument, *help;
    size_t field;
} RunOption;

#define FIELD(name) offsetof(Options, name)

static const RunOption run_options[] = {
    {"screensaver", NULL, "A calm, silent demo that any input ends", FIELD(screensaver)},
    {"wallpaper", NULL, "The same, behind the desktop's windows, on X11", FIELD(wallpaper)},
    {"window-id", "ID", "Draw the screensaver in another program's window", FIELD(window_id)},
    {"pictures", "FOLDER", "The same as a FILE, for where it needs a name", FIELD(files)},
    {"headless", NULL, "No window, sound, waiting or saved settings", FIELD(headless)},
    {"config", "FILE", "Use this settings file", FIELD(config)},
    {"level", "NAME|FILE", "Play a level: a pond, a puzzle or a file", FIELD(level)},
    {"solve", NULL, "With --level: play its stored solution", FIELD(solve)},
    {"list-levels", NULL, "List the campaign's levels in JSON, then exit", FIELD(list_levels)},
    {"script", "FILE", "Play a script or a replay", FIELD(script)},
    {"save-script", "FILE", "Write this run as a replay", FIELD(save_script)},
    {"screenshot", "FILE", "Write the last frame, as .png or .jpg", FIELD(screenshot)},
    {"record", "PATH", "A video: .mp4, .mov, .mkv, .webm, .gif, or a PNG folder", FIELD(record)},
    {"loop", NULL, "Make the video's last frame lead into its first", FIELD(loop)},
    {"trace", "FILE", "Write a JSON line a tick; - is standard output", FIELD(trace)},
    {"dump-water", "FILE.pfm", "Write the water's last heights", FIELD(dump_water)},
    {"dump-swell", "FILE.pfm", "Write the gravity waves' last heights", FIELD(dump_swell)},
    {"inspect", "MODEL", "Describe a model in JSON, then exit", FIELD(inspect)},
    {"bench", "[NAME]", "Time the cases that start with NAME, then exit", FIELD(bench)},
    {"shaders", "FOLDER", "Read shaders from a folder, and reload on change", FIELD(shader_folder)},
    {"help", NULL, "Show this help, then exit", FIELD(help)},
    {"version", NULL, "Show the version, then exit", FIELD(version)},
};

/* Options are numbered with the settings first. getopt_long returns that number plus FIRST_CODE. */
enum { OPTION_COUNT = SETTING_COUNT + ARRAY_COUNT(run_options), FIRST_CODE = 256 };

static struct option describe_for_getopt(int index) {
    struct option option = {.has_arg = required_argument, .val = FIRST_CODE + index};
    if (index < SETTING_COUNT) {
        option.name = setting_table[index].name;
        if (setting_is(index, SETTING_BARE)) option.has_arg = optional_argument;
        return option;
    }
    const RunOption *run = &run_options[index - SETTING_COUNT];
    option.name = run->name;
    if (!run->argument) option.has_arg = no_argument;
    if (run->argument && run->argument[0] == '[') option.has_arg = optional_argument;
    return option;
}

/* getopt_long takes an optional value only after `=`, but people also write `--bench water` and
 * `--fullscreen off`. */
static const char *take_following_value(int index, int argc, char **argv) {
    if (optind >= argc || argv[optind][0] == '-') return NULL;
    const char *word = argv[optind];
    if (index < SETTING_COUNT && strcmp(word, "on") != 0 && strcmp(word, "off") != 0) return NULL;
    optind++;
    return word;
}

static bool store(Options *options, int index, const char *value, Error *error) {
    if (index < SETTING_COUNT) {
        options->settings.asked[index] = true;
        return setting_parse(index, value ? value : "on", &options->settings.value[index], error);
    }
    const RunOption *run = &run_options[index - SETTING_COUNT];
    void *field = (char *)options + run->field;
    if (value && !*value) return error_set(error, "the name is empty");
    if (run->field == FIELD(files))
        options->files[options->file_count++] = optarg;
    else if (run->argument)
        *(const char **)field = value ? value : "";
    else
        *(bool *)field = true;
    return true;
}

/* The fewest letters to add, drop or change to make one word into the other. */
static int edit_distance(const char *typed, int typed_length, const char *name) {
    int row[SETTING_TEXT_CAPACITY];
    int length = (int)strlen(name);
    for (int j = 0; j <= length; j++) row[j] = j;
    for (int i = 0; i < typed_length; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (typed[i] != name[j - 1]);
            int added = 1 + int_min(row[j], row[j - 1]);
            diagonal = row[j];
            row[j] = int_min(changed, added);
        }
    }
    return row[length];
}

static bool refuse_unknown(const char *typed, const struct option *known, Error *error) {
    const char *name = typed + strspn(typed, "-");
    int length = (int)strcspn(name, "=");
    error_set(error, "%.*s: unknown option", (int)strcspn(typed, "="), typed);
    int offered = 0;
    for (; known->name && length > 1; known++) {
        bool begins_so = strncmp(known->name, name, (size_t)length) == 0;
        if (begins_so || edit_distance(name, length, known->name) <= (length > 5 ? 2 : 1))
            error_set(error, "%s%s --%s", error->message, offered++ ? " or" : "; did you mean",
                      known->name);
    }
    return error_set(error, "%s%s", error->message, offered ? "?" : "; --help lists them all");
}

static bool read_options(Options *options, int argc, char **argv, Error *error) {
    struct option known[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++) known[i] = describe_for_getopt(i);
    opterr = 0;
    optind = 0; /* starts afresh */
    /* The leading `-` hands files over in their place, as code 1, whatever the environment says. */
    for (int at = 1, code = 0; (code = getopt_long(argc, argv, "-:h", known, NULL)) != -1;
         at = optind) {
        if (code == 1) {
            options->files[options->file_count++] = optarg;
        } else if (code == 'h' && strcmp(argv[at], "-h") == 0) {
            options->help = true;
        } else if (code == ':') {
            return error_set(error, "%s: needs a value", argv[at]);
        } else if (code == '?' && optopt >= FIRST_CODE) {
            return error_set(error, "--%s: takes no value", known[optopt - FIRST_CODE].name);
        } else if (code < FIRST_CODE) {
            return refuse_unknown(argv[at], known, error);
        } else {
            int index = code - FIRST_CODE;
            const char *value = optarg;
            if (!value && known[index].has_arg == optional_argument)
                value = take_following_value(index, argc, argv);
            /* `--screenshot --headless` is a slip, not a file's name. */
            if (optind > at + 1 && value && strncmp(value, "--", 2) == 0)
                return error_set(error, "%s: needs a value before %s", argv[at], value);
            if (!store(options, index, value, error))
                return error_set(error, "--%s: %s", known[index].name, error->message);
        }
    }
    while (optind < argc) options->files[options->file_count++] = argv[optind++];
    return true;
}

static bool read_host_window(Options *options, Error *error) {
    const char *id = options->window_id ? options->window_id : getenv("XSCREENSAVER_WINDOW");
    options->screensaver |= options->window_id != NULL;
    if (!options->screensaver || options->headless || !id || !*id) return true;
    char *end;
    options->host_window = strtoull(id, &end, 0);
    return (options->host_window && *id != '-' && !end[strspn(end, " ")]) ||
           error_set(error, "%s: '%.60s' is not a window's number",
                     options->window_id ? "--window-id" : "XSCREENSAVER_WINDOW", id);
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    /* Files are gathered at the front of argv, over words that have been read. */
    *options = (Options){.settings = settings_defaults(), .program = argv[0], .files = argv + 1};
    if (!read_options(options, argc, argv, error) || !read_host_window(options, error))
        return false;
    if (options->screensaver && options->wallpaper)
        return error_set(error, "--wallpaper: it cannot be a screensaver as well");
    Settings *settings = &options->settings;
    settings_imply(settings);
    if (options->headless && !settings->asked[SETTING_SEED]) settings->value[SETTING_SEED] = 1;
    if (options->headless && !settings->asked[SETTING_HUD]) settings->value[SETTING_HUD] = 0;
    return true;
}

enum { HELP_COLUMN = 25 };

static void print_help_text(FILE *stream, int column, const char *help) {
    if (column >= HELP_COLUMN - 1) {
        (void)fputc('\n', stream);
        column = 0;
    }
    (void)fprintf(stream, "%*s%s\n", HELP_COLUMN - column, "", help);
}

static void print_setting(FILE *stream, Setting setting) {
    const SettingInfo *info = &setting_table[setting];
    int column = fprintf(stream, "  --%s", info->name);
    if (info->argument) column += fprintf(stream, " %s", info->argument);
    if (info->choices && !(info->flags & SETTING_BARE)) {
        int count = setting_position_count(setting);
        for (int i = 0; i < count; i++)
            column += fprintf(stream, "%c%s", i ? '|' : ' ',
                              info->choices[((int)info->standard + i) % count]);
    }
    print_help_text(stream, column, info->help);
    if (info->choices) return;
    char standard[SETTING_TEXT_CAPACITY];
    (void)fprintf(stream, "%*s(", HELP_COLUMN, "");
    if (info->kind != KIND_COLOUR) (void)fprintf(stream, "%.16g to %.16g; ", info->low, info->high);
    (void)fprintf(stream, "default %s)\n", setting_format(setting, info->standard, standard));
}

void options_print_help(FILE *stream) {
    (void)fputs("Usage: ripplerange [OPTION]... [FILE]...\n"
                "Rain on a pond, and a toy missile range beside it.\n\n"
                "A FILE is a picture, a video or a folder of them to rain on, a model to fly\n"
                "(glTF, GLB, OBJ, STL or 3DS), or a .level. Files can be dropped on the window.\n"
                "The first of an option's choices is its default. In the window, F1 shows the\n"
                "controls and Esc the menu.\n",
                stream);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        SettingGroup group = setting_table[setting].group;
        if (setting == 0 || group != setting_table[setting - 1].group)
            (void)fprintf(stream, "\n%s:\n", setting_group_labels[group]);
        print_setting(stream, setting);
    }
    for (const RunOption *run = run_options; run < run_options + ARRAY_COUNT(run_options); run++) {
        int column = fprintf(stream, "  --%s", run->name);
        if (run->argument) column += fprintf(stream, " %s", run->argument);
        print_help_text(stream, column, run->help);
    }
    (void)fputs("\nExit status: 0; 1 when something fails; 2 for a wrong option or value.\n",
                stream);
}
