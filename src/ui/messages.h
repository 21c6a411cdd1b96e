/* The last few things that the game had to say. Each stays for long enough to be read. */
#pragma once

#include "render/overlay/draw_list.h"

enum { MESSAGE_CAPACITY = 3 };

typedef struct {
    char text[sizeof(Error)];
    bool is_error;
    float age, life;
} Message;

typedef struct {
    Message shown[MESSAGE_CAPACITY]; /* oldest first */
    int count;
} Messages;

void messages_add(Messages *messages, const char *text, bool is_error);
void messages_advance(Messages *messages, float seconds);
/* Centred, one under another from the top of `area`. */
void messages_paint(DrawList *list, const Messages *messages, Box area);
