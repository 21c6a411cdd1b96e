/* The web page that the program runs in. Each C file of this folder stands in for the desktop's of
 * the same name, and calls the JavaScript module beside it. */
#pragma once

#include "platform/loop.h"

/* A page may not wait, so it calls back where a desktop's main would go on to its next line. */
typedef struct {
    /* Once a frame until it has filled in the loop. False ends the run. */
    bool (*start)(Loop *loop);
    /* The page is out of sight, and may be closed with no further word. */
    void (*suspend)(void);
    /* WebGL has dropped its context, with all that was in it. No frame runs until it is back. */
    void (*lose_graphics)(void);
    bool (*restore_graphics)(void);
    void (*finish)(void);
} PageDesc;

/* Returns at once. */
void page_run(const PageDesc *desc);
/* Shows what has been printed, and the message as text. NULL is a run that ended well. */
void page_end(const char *failure);

/* --- For the other files of this folder */

/* Goes straight to the app, since a browser opens a dialog only while it handles a gesture. */
void page_send(const InputEvent *event);
/* Frames a second, as the browser has lately offered them. */
int page_frame_rate(void);
bool window_has_context(void);
/* True for each new press, and then `button` says which. */
bool pads_poll(Pads *pads, PadButton *button);
