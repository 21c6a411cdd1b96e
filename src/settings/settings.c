#include "settings/settings.h"

#include "base/array.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Settings settings_defaults(void) {
    Settings settings = {0};
    for (int i = 0; i < SETTING_COUNT; i++) settings.value[i] = setting_table[i].standard;
    return settings;
}

void settings_override(Settings *settings, const Settings *from) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (!from->asked[i]) continue;
        settings->value[i] = from->value[i];
        settings->asked[i] = true;
    }
    settings_imply(settings);
}

void settings_imply(Settings *settings) {
    if (settings_on(settings, SETTING_KIOSK)) settings->value[SETTING_DEMO] = 1;
}

WorldSettings settings_world(const Settings *settings) {
    return (WorldSettings){
        .scene = (Scene)settings_int(settings, SETTING_SCENE),
        .weather = (Weather)settings_int(settings, SETTING_WEATHER),
        .ground = (Ground)settings_int(settings, SETTING_GROUND),
        .hour = (float)settings->value[SETTING_TIME_OF_DAY],
        .rain_rate = (float)settings->value[SETTING_RAIN_RATE],
        .water_model = (RippleModel)settings_int(settings, SETTING_WATER_MODEL),
        .water_edge = (RippleEdge)settings_int(settings, SETTING_WATER_EDGE),
        .water_grid = settings_int(settings, SETTING_WATER_GRID),
        .water_rate = settings_int(settings, SETTING_WATER_RATE),
        .water_damping = (float)settings->value[SETTING_WATER_DAMPING],
        .life = settings_on(settings, SETTING_LIFE),
        .koi = settings_on(settings, SETTING_KOI),
    };
}

void settings_size(const Settings *settings, int *width, int *height) {
    *width = settings_int(settings, SETTING_SIZE) / SETTING_SIZE_BASE;
    *height = settings_int(settings, SETTING_SIZE) % SETTING_SIZE_BASE;
}

Setting setting_find(const char *name) {
    Setting setting = 0;
    while (setting < SETTING_COUNT && !text_same_word(name, setting_table[setting].name)) setting++;
    return setting;
}

static bool parse_choice(const SettingInfo *info, const char *text, double *value, Error *error) {
    static const char *const off_then_on[] = {"false", "true", "no", "yes", "0", "1"};
    for (int i = 0; info->kind == KIND_SWITCH && i < ARRAY_COUNT(off_then_on); i++)
        if (text_same_word(text, off_then_on[i])) text = info->choices[i % 2];
    int index = 0;
    if (!text_parse_choice(text, info->choices, &index, error)) return false;
    *value = index;
    return true;
}

static bool parse_size(const SettingInfo *info, const char *text, double *value, Error *error) {
    char first[NUMBER_TEXT_CAPACITY];
    int length = (int)strcspn(text, "xX");
    double width = 0, height = 0;
    if (text[length] && snprintf(first, sizeof first, "%.*s", length, text) < (int)sizeof first &&
        text_parse_integer(first, info->low, info->high, &width, error) &&
        text_parse_integer(text + length + 1, info->low, info->high, &height, error)) {
        *value = SETTING_SIZE_OF(width, height);
        return true;
    }
    return error_set(error, "'%.60s' is not a size such as 1280x720, with sides from %g to %g",
                     text, info->low, info->high);
}

static bool parse_colour(const char *text, double *value, Error *error) {
    const char *digits = text + (text[0] == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return error_set(error, "'%.60s' is not a colour such as 1a2b3c%s", text,
                         *text ? "" : "; in a file, a # starts a comment");
    *value = (double)strtoul(digits, NULL, 16);
    return true;
}

static bool parse_value(Setting setting, const char *text, double *value, Error *error) {
    const SettingInfo *info = &setting_table[setting];
    if (info->choices) return parse_choice(info, text, value, error);
    if (info->kind == KIND_SIZE) return parse_size(info, text, value, error);
    if (info->kind == KIND_COLOUR) return parse_colour(text, value, error);
    if (setting == SETTING_TIME_OF_DAY) return text_parse_hour(text, value, error);
    if (info->kind == KIND_INTEGER)
        return text_parse_integer(text, info->low, info->high, value, error);
    return text_parse_number(text, info->low, info->high, value, error);
}

bool setting_parse(Setting setting, const char *text, double *value, Error *error) {
    const SettingInfo *info = &setting_table[setting];
    double parsed = info->standard;
    bool unset = info->unset && text_same_word(text, info->unset);
    if (info->word && text_same_word(text, info->word))
        parsed = info->word_value;
    else if (!unset && !parse_value(setting, text, &parsed, error))
        return false;
    *value = parsed;
    return true;
}

const char *setting_format(Setting setting, double value, char text[SETTING_TEXT_CAPACITY]) {
    const SettingInfo *info = &setting_table[setting];
    if (info->choices)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%s", info->choices[(int)value]);
    else if (info->unset && value == info->standard)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%s", info->unset);
    else if (info->word && value == info->word_value)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%s", info->word);
    else if (info->kind == KIND_COLOUR)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%06x", (unsigned)value);
    else if (info->kind == KIND_SIZE)
        (void)snprintf(text, SETTING_TEXT_CAPACITY, "%dx%d", (int)value / SETTING_SIZE_BASE,
                       (int)value % SETTING_SIZE_BASE);
    else
        text_from_double(value, text);
    return text;
}

int setting_position_count(Setting setting) {
    const SettingInfo *info = &setting_table[setting];
    if (info->step > 0) return (int)lround((info->high - info->low) / info->step) + 1;
    int count = 0;
    while (info->choices && info->choices[count]) count++;
    while (info->stops && !isnan(info->stops[count])) count++;
    return count;
}

double setting_value_at(Setting setting, int position) {
    const SettingInfo *info = &setting_table[setting];
    if (info->choices) return position;
    return info->stops ? info->stops[position] : info->low + position * info->step;
}

int setting_nearest_position(Setting setting, double value) {
    int nearest = 0;
    for (int position = 1, count = setting_position_count(setting); position < count; position++)
        if (fabs(setting_value_at(setting, position) - value) <
            fabs(setting_value_at(setting, nearest) - value))
            nearest = position;
    return nearest;
}

double setting_step(Setting setting, double value, int direction) {
    int count = setting_position_count(setting);
    if (count == 0) return value;
    if (setting_table[setting].choices) return ((int)value + direction + count) % count;
    /* A typed value may lie between two stops, or beyond them all. */
    int position = setting_nearest_position(setting, value);
    if ((setting_value_at(setting, position) - value) * direction <= 0) position += direction;
    return position >= 0 && position < count ? setting_value_at(setting, position) : value;
}
