#pragma once

#define ARRAY_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
