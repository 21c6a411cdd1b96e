/* Turns a model of any size and heading into a missile. */
#pragma once

#include "asset/model/model.h"

/* Leaves it one unit long and centred, with its nose along +Z and Y up, and notes the axis that it
 * used in `model->nose`. A model that was fitted before can be fitted again with another axis. */
void model_fit(Model *model, ModelAxis nose);
