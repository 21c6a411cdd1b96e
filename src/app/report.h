#pragma once

/* Tells the terminal what went wrong, on standard error and after the program's name. */
void report_problem(const char *message);
