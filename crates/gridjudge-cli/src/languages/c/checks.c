/* Stands in for UndefinedBehaviorSanitizer's library on toolchains that lack it, such as MinGW.
   The compiler still inserts the checks; each calls one of these, with its place first. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

HANDLER(add_overflow_abort, "signed integer overflow")
HANDLER(sub_overflow_abort, "signed integer overflow")
HANDLER(mul_overflow_abort, "signed integer overflow")
HANDLER(negate_overflow_abort, "signed integer overflow")
HANDLER(divrem_overflow_abort, "division by zero")
HANDLER(shift_out_of_bounds_abort, "shift exponent out of range")
HANDLER(missing_return, "ended without returning a value")

struct bounds {
    struct place at;
    const char *array_type; /* Four bytes of kind and size, and then its name. */
};

/* This one may go on, since an index can be harmless; it then reports each place once. */
LINKAGE void __ubsan_handle_out_of_bounds(struct bounds *check, uintptr_t index) {
    const char *options = getenv("UBSAN_OPTIONS");
    if (check->at.column == UINT32_MAX) return;
    fprintf(stderr, "\n%s:%u:%u: runtime error: index %d out of bounds for type %s\n", check->at.file,
            check->at.line, check->at.column, (int)index, check->array_type + 4);
    fflush(stderr);
    check->at.column = UINT32_MAX;
    if (options && strstr(options, "halt_on_error=1")) _Exit(1);
}
