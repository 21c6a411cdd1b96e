#include "sim/command.h"

bool command_changes_world(const Command *command) {
    switch (command->type) {
    case COMMAND_CAMERA:
    case COMMAND_LOOK:
    case COMMAND_GLIDE:
    case COMMAND_CUT:
    case COMMAND_TURN:
    case COMMAND_ZOOM:
    case COMMAND_MOVE: return false;
    default: return true;
    }
}

bool command_is_for_bodies(const Command *command) {
    CommandType type = command->type;
    return type == COMMAND_SPAWN || type == COMMAND_JOIN || type == COMMAND_TOW ||
           type == COMMAND_GRAB || type == COMMAND_PULL || type == COMMAND_LET_GO;
}

/* A sum in doubles cannot overflow, so it is finite just when all its terms are. */
static bool all_finite(float a, float b, float c, float d) {
    return isfinite((double)a + b + c + d);
}

bool command_is_finite(const Command *command) {
    switch (command->type) {
    case COMMAND_DROP:
    case COMMAND_BLOB:
        return all_finite(command->drop.u, command->drop.v, command->drop.radius,
                          command->drop.strength);
    case COMMAND_WAKE:
        return all_finite(command->wake.from_u, command->wake.from_v, command->wake.to_u,
                          command->wake.to_v);
    case COMMAND_AIM: return all_finite(command->aim.x, command->aim.z, 0, 0);
    case COMMAND_SPAWN:
        return glms_vec3_isvalid(command->spawn.place) &&
               all_finite(command->spawn.size, command->spawn.density, command->spawn.turn, 0);
    case COMMAND_JOIN: return isfinite(command->strength);
    case COMMAND_TOW:
        return all_finite(command->tow.from_x, command->tow.from_z, command->tow.to_x,
                          command->tow.to_z) &&
               isfinite(command->tow.speed);
    case COMMAND_PULL: return glms_vec3_isvalid(command->pull);
    case COMMAND_LOOK:
    case COMMAND_GLIDE:
        return glms_vec3_isvalid(command->look.eye) && glms_vec3_isvalid(command->look.at) &&
               all_finite(command->look.field_of_view, command->look.seconds, 0, 0);
    case COMMAND_TURN: return all_finite(command->turn.right, command->turn.up, 0, 0);
    case COMMAND_ZOOM: return isfinite(command->zoom);
    case COMMAND_MOVE:
        return all_finite(command->move.right, command->move.up, command->move.forward, 0);
    default: return true;
    }
}
