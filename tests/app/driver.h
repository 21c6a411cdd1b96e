/* Works the menu and plays rounds with one device alone: the mouse, or a virtual gamepad. */
#pragma once

#include "app/virtual_pad.h"

/* Call it after each start of the player. */
void driver_start(ControlScheme scheme);
bool driver_sees(const char *name);
/* Chooses something that is on the screen now; a setting is moved on. */
void driver_choose(const char *name);
/* Opens the menu if it is closed, and turns to the page that has the item, if any does. */
bool driver_finds_in_menu(const char *name);
void driver_choose_in_menu(const char *name);
/* Aims at a place on the pond, and fires. */
void driver_fire_at(vec3s place);
