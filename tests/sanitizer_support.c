/* Linked into every program of a sanitized build. */

int dlclose(void *library);
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);
const char *__ubsan_default_options(void);

/* Once an OpenGL driver is unloaded, what its globals point to looks leaked. So keep it loaded. */
int dlclose(void *library) {
    (void)library;
    return 0;
}

/* SDL leaves D-Bus running on purpose. */
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

/* By default a report neither stops the program nor fails the test. */
const char *__ubsan_default_options(void) {
    return "halt_on_error=1:abort_on_error=1:print_stacktrace=1";
}
