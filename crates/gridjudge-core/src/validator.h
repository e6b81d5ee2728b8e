// Reads an input that must be right to the byte. In a problem package a
// validator exits with 42 if the input is valid, and with 43 if it is not.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

inline int line_number = 1;

inline void require(bool holds, const char* expected) {
    if (holds) return;
    std::fprintf(stderr, "line %d: expected %s\n", line_number, expected);
    std::exit(43);
}

inline void read_space() { require(std::getchar() == ' ', "one space"); }

inline void read_line_end() {
    require(std::getchar() == '\n', "the end of the line (LF)");
    line_number++;
}

// One character out of `allowed`.
inline char read_one_of(const char* allowed) {
    const int found = std::getchar();
    require(found > 0 && std::strchr(allowed, found) != nullptr, "a valid cell");
    return static_cast<char>(found);
}

// A whole number from `low` to `high`, with no sign and no leading zero.
inline int read_number(int low, int high, const char* name) {
    int value = 0, digits = 0, next = std::getchar();
    for (; next >= '0' && next <= '9'; next = std::getchar()) {
        require(digits == 0 || value > 0, "no leading zero");
        value = value * 10 + (next - '0');
        digits++;
        require(value <= high, name);
    }
    std::ungetc(next, stdin);
    require(digits > 0 && value >= low, name);
    return value;
}

inline int accept_at_end() {
    require(std::getchar() == EOF, "the end of the input");
    return 42;
}
