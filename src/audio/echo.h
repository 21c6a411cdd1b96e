/* The banks and hills answering: a network of delays that feed each other. */
#pragma once

#include "audio/block.h"

enum { ECHO_LINES = 8, ECHO_LENGTH = 8192 };

/* All zeros is silence. */
typedef struct {
    float lines[ECHO_LINES][ECHO_LENGTH];
    int position;
    int blocks_left; /* until it has died away, and need not be computed */
} Echo;

/* Adds the echo of the ROOM bus to the two ears. */
void echo_play(Echo *echo, Block *block);
