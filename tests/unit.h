/* cmocka, with the headers that it needs first and a comparison that prints both numbers. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Fails on NaN too. */
#define assert_between(value, low, high)                                                           \
    do {                                                                                           \
        double actual_ = (value), low_ = (low), high_ = (high);                                    \
        if (!(actual_ >= low_ && actual_ <= high_))                                                \
            fail_msg("%s is %.9g, outside %.9g to %.9g", #value, actual_, low_, high_);            \
    } while (0)

#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))
