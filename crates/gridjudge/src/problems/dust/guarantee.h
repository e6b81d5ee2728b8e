#include "validator.h"

// The purifier's two cells lie one above the other in column 0, with two rows or more above and below them.
inline bool holds(const Case& c) {
    for (int row = 2; row + 4 <= c.rows; row++) {
        if (c.grid[row][0] == -1 && c.grid[row + 1][0] == -1) return true;
    }
    return false;
}
