/* Works the menu and plays with one device alone: the mouse, the keys, a virtual gamepad or a
 * finger. */
#pragma once

#include "app/virtual_pad.h"

/* Call it after each start of the player. */
void driver_start(ControlScheme scheme);
/* The same, for the keys with no mouse. */
void driver_start_keys(void);
bool driver_sees(const char *name);
/* Chooses something that is on the screen now; a setting is moved on. */
void driver_choose(const char *name);
/* Opens the menu if it is closed, and turns to the page that has the item, if any does. */
bool driver_finds_in_menu(const char *name);
void driver_choose_in_menu(const char *name);
/* Aims at a place on the pond, and fires. */
void driver_fire_at(vec3s place);
