/* Everything shown over the picture: menu, help, hints, messages and the game's figures. It only
 * reports what the player chose, and draws into a list, so it needs neither a window nor OpenGL.
 *
 * Each frame: pass on input and events, call ui_update, and if the frame is drawn, follow
 * renderer_draw with overlay_draw(overlay, ui_paint(ui), error). Positions are in the drawable's
 * pixels, from its top left. */
#pragma once

#include "render/overlay.h"
#include "settings/saved_files.h"
#include "settings/settings.h"
#include "sim/view.h"
#include "ui/action.h"
#include "ui/match.h"

#define HOW_TO_OPEN_FILES                                                                          \
    "Drop pictures, videos, a folder, or a glTF, OBJ, STL or 3DS model on this window"

typedef enum { INVITATION_NONE, INVITATION_ONCE, INVITATION_REPEATED } Invitation;

/* Of a level that is being played for its goals. */
typedef struct {
    bool is_on;
    int number; /* in the campaign, from 1; 0 for a level from a file */
    bool is_hurrying, is_new_best, ends_campaign;
    const vec3s *marks; /* where the shots of the last attempt were aimed */
    int mark_count;
} LevelOffer;

/* What makes sense just now. The app's modes decide that, so nothing here has to know of them. */
typedef struct {
    bool actions[ACTION_COUNT], settings[SETTING_COUNT]; /* those to list */
    /* Words in place of the usual ones, or NULL. */
    const char *captions[ACTION_COUNT], *setting_notes[SETTING_COUNT];
    const Action *hints;     /* for a newcomer, ending with ACTION_NONE; or NULL */
    const Action *shortcuts; /* buttons beside the menu's, likewise */
    LevelOffer level;
    const char *badge;           /* at the top of the window; or NULL */
    const char *recording_badge; /* below it */
    const char *result_title;    /* of the card that ends a round or a level; NULL for no card */
    float countdown;             /* seconds until a round starts; or 0 */
    float fade;                  /* to black, from 0 to 1 */
    bool cursor;                 /* a gamepad moves one */
    Invitation invitation; /* to play, which takes the place of the HUD and the menu's button */
} Offer;

/* What there is to show. What it points to must last until the next ui_update. */
typedef struct {
    int width, height;
    float density; /* pixels to a point, if that is more than 1 */
    const Offer *offer;
    const Settings *settings;
    const Labels *labels;
    ControlScheme scheme; /* the one last touched */
    const World *world;
    View view;
    CameraMode camera;

    const Scores *scores;
    int new_place; /* where the round just played came in the scores, from 1; or 0 */
    const SavedGame *saved_game;
    const Match *match;

    bool hud; /* false leaves only messages, and what a player opens or finishes */
    bool paused;
    float speed; /* under 1 in slow motion */
    vec2s cursor;
    bool would_touch;      /* a click would touch the water... */
    vec3s touch;           /* ...here */
    uint32_t hovered_body; /* what a press would pick up, or 0 */
    bool is_holding;
    BodyKind next_kind; /* to be dropped in */
    bool show_frame_times;
    float frame_seconds; /* how long the last frame took to make */
} UiState;

typedef enum {
    UI_NOTHING,
    UI_ACTION, /* do `action` */
    UI_SET,    /* give `setting` this `value` */
    UI_LEVEL,  /* play this `level` of the campaign */
} UiChoiceKind;

typedef struct {
    UiChoiceKind kind;
    Action action;
    int setting, level;
    double value;
} UiChoice;

typedef enum { UI_PRESS, UI_MOVE, UI_RELEASE } UiPointing;

typedef struct Ui Ui;

Ui *ui_create(Error *error);
void ui_destroy(Ui *ui);

/* `seconds` is the viewer's time since the last call. True if the overlay now looks different from
 * when it was last painted. Call it once before anything below. */
bool ui_update(Ui *ui, const UiState *state, float seconds);
/* Lays the same things out again, for a picture of another size. */
void ui_resize(Ui *ui, int width, int height);
QuadBatch *ui_paint(Ui *ui);

/* A menu, the help or a round's result is up: send it the navigation actions and the pointer. */
bool ui_is_open(const Ui *ui);
/* As ui_is_open, but false for the result and a new model, behind which the pond goes on. */
bool ui_pauses(const Ui *ui);
void ui_close(Ui *ui);

/* Pass every action that the player makes, open or not, since hints go once they are followed.
 * ACTION_MENU, ACTION_HELP and ACTION_LEVELS open and close those screens. */
UiChoice ui_act(Ui *ui, Action action);
/* The left button or a finger. Pass moves and releases always, and a press if ui_covers it. */
UiChoice ui_point(Ui *ui, UiPointing pointing, vec2s position);
/* Positive notches are away from the player. */
void ui_scroll(Ui *ui, float notches);
/* True where a press is not for the game: anywhere while open, and on the HUD's buttons. */
bool ui_covers(const Ui *ui, vec2s position);

/* Any bytes at all; they are copied, shown as UTF-8, and wrapped. */
void ui_show_message(Ui *ui, const char *text);
void ui_show_error(Ui *ui, const char *text);
/* For a newcomer: the first few controls, which fade. */
void ui_show_hints(Ui *ui);
/* The menu's button and the shortcuts, for long enough to be noticed. */
void ui_show_shortcuts(Ui *ui);
/* A card that asks first, since changing the scene ends a round. */
void ui_ask_to_leave_round(Ui *ui);
/* A card at the foot of the window, with a button to turn the model on the launcher. */
void ui_show_new_model(Ui *ui);
bool ui_shows_new_model(const Ui *ui);
/* Pass each of the world's events. */
void ui_react(Ui *ui, const Event *event);
/* Pass each command that is sent, for the hints that a pointer or a stick follows. */
void ui_notice(Ui *ui, const Command *command);
