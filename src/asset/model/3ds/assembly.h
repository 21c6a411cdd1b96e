/* Puts every instance of every mesh into one model, with its triangles grouped by material. */
#pragma once

#include "asset/model/3ds/placement.h"

/* The model must be freed even if this fails. */
bool assembly_build(Model *model, const Scene *scene, const Placement *placement, Error *error);
