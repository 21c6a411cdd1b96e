/* Stands in for the little monitor in Windows' screensaver settings. It prints its handle, and then
 * the size of the window that appears in it. */
#include <stdio.h>
#ifdef _WIN32
#include <windows.h>

static void CALLBACK report_child(HWND window, UINT message, UINT_PTR timer, DWORD time) {
    (void)message, (void)time;
    HWND child = GetWindow(window, GW_CHILD);
    RECT area;
    if (!IsWindowVisible(child) || !GetClientRect(child, &area)) return;
    printf("%ldx%ld\n", area.right, area.bottom);
    fflush(stdout);
    KillTimer(window, timer);
}

int main(void) {
    HWND window = CreateWindowA("STATIC", "Preview", WS_POPUP | WS_VISIBLE | WS_CLIPCHILDREN, 100,
                                100, 152, 112, NULL, NULL, NULL, NULL);
    printf("%llu\n", (unsigned long long)(UINT_PTR)window);
    fflush(stdout);
    SetTimer(window, 1, 100, report_child);
    MSG message;
    while (GetMessageA(&message, NULL, 0, 0) > 0) DispatchMessageA(&message);
    return 0;
}
#endif
