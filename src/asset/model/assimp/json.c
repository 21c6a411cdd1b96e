#include "asset/model/assimp/json.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\r\n");
}

static const char *string_end(const char *at) {
    for (at++;; at += 2) {
        at += strcspn(at, "\"\\");
        if (*at == '"') return at + 1;
        if (!at[0] || !at[1]) return NULL;
    }
}

const char *json_end(const char *value) {
    if (!value) return NULL;
    if (*value == '"') return string_end(value);
    if (*value != '{' && *value != '[') return value + strcspn(value, ",:]} \t\r\n");
    const char *at = value + 1;
    for (int depth = 1; at && depth > 0;) {
        at += strcspn(at, "\"[]{}");
        if (!*at || depth > JSON_MAX_NESTING) return NULL;
        if (*at == '"')
            at = string_end(at);
        else
            depth += strchr("[{", *at++) ? 1 : -1;
    }
    return at;
}

const char *json_first(const char *container) {
    if (!container || (*container != '{' && *container != '[')) return NULL;
    const char *at = skip_space(container + 1);
    return *at == '}' || *at == ']' ? NULL : at;
}

const char *json_next(const char *item) {
    const char *at = json_end(item);
    if (!at) return NULL;
    at = skip_space(at);
    return *at == ',' || *at == ':' ? skip_space(at + 1) : NULL;
}

const char *json_key(const char *object, const char *name) {
    if (!object || *object != '{') return NULL;
    for (const char *key = json_first(object); key; key = json_next(json_next(key)))
        if (json_starts_with(key, name) && key[1 + strlen(name)] == '"') return key;
    return NULL;
}

const char *json_member(const char *object, const char *name) {
    return json_next(json_key(object, name));
}

double json_number(const char *value, double otherwise) {
    return value && *value >= '0' && *value <= '9' ? strtod(value, NULL) : otherwise;
}

bool json_starts_with(const char *value, const char *text) {
    return value && *value == '"' && strncmp(value + 1, text, strlen(text)) == 0;
}
