#include "validator.h"

// No track touches the start or the goal.
inline bool holds(const Case& c) {
    for (const auto& obstacle : c.lists[0]) {
        const long long side = obstacle[0], top = obstacle[1], left = obstacle[2];
        for (int step = 0; step <= side; step++) {
            for (const int point : {c.grid[top][left + step], c.grid[top + side][left + step], c.grid[top + step][left],
                                    c.grid[top + step][left + side]}) {
                if (point == 'S' || point == 'E') return false;
            }
        }
    }
    return true;
}
