/* Turns a model of any size and heading into a missile. */
#pragma once

#include "asset/model/model.h"

/* Where the nose points, in the file's own axes (Z up). */
typedef enum {
    MODEL_AXIS_AUTO,
    MODEL_AXIS_PLUS_X,
    MODEL_AXIS_MINUS_X,
    MODEL_AXIS_PLUS_Y,
    MODEL_AXIS_MINUS_Y,
    MODEL_AXIS_PLUS_Z,
    MODEL_AXIS_MINUS_Z,
    MODEL_AXIS_COUNT
} ModelAxis;

/* Leaves it one unit long and centred, with its nose along +Z and Y up. Returns the axis used. */
ModelAxis model_fit(Model *model, ModelAxis nose);
