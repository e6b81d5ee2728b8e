/* Stands in for UndefinedBehaviorSanitizer's library on toolchains that lack it, such as MinGW.
   The compiler still inserts the checks; each calls one of these, with its place first. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#define LINKAGE extern "C"
#else
#define LINKAGE
#endif

struct place {
    const char *file;
    unsigned line, column;
};

static void stop(const struct place *at, const char *words) {
    fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, words);
    fflush(stderr);
    _Exit(1);
}

#define HANDLER(name, words) \
    LINKAGE void __ubsan_handle_##name(const struct place *at) { stop(at, words); }

HANDLER(out_of_bounds_abort, "index out of bounds")
HANDLER(add_overflow_abort, "signed integer overflow")
HANDLER(sub_overflow_abort, "signed integer overflow")
HANDLER(mul_overflow_abort, "signed integer overflow")
HANDLER(negate_overflow_abort, "signed integer overflow")
HANDLER(divrem_overflow_abort, "division by zero")
HANDLER(shift_out_of_bounds_abort, "shift exponent out of range")
HANDLER(missing_return, "ended without returning a value")
