/* Any bytes either parse as a script or get a message, and every command that parses is written as
 * words that parse back to the same command. */
#include "app/script/app_command.h"
#include "app/script/script.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static TextBuffer write_commands(const Script *script) {
    TextBuffer text = {0};
    text_buffer_add(&text, "\n");
    for (size_t i = 0; i < script->command_count; i++) {
        const AppCommand *command = &script->commands[i].command;
        if (command->kind == APP_COMMAND_WORLD && !command_is_finite(&command->world)) abort();
        if (i > 0 && script->commands[i].tick < script->commands[i - 1].tick) abort();
        text_buffer_add(&text, "1 "); /* at time 0, some would be reordered */
        app_command_write(command, &text);
        text_buffer_add(&text, "\n");
    }
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Script script;
    Error error = {0};
    if (!script_parse(&script, "fuzz", (const char *)data, size, &error)) {
        if (strncmp(error.message, "fuzz: ", strlen("fuzz: ")) != 0) abort();
        return 0;
    }
    TextBuffer first = write_commands(&script);
    script_free(&script);
    if (!script_parse(&script, "written", first.text, first.length, &error)) abort();
    TextBuffer second = write_commands(&script);
    if (strcmp(first.text, second.text) != 0) abort();
    script_free(&script);
    free(first.text);
    free(second.text);
    return 0;
}
