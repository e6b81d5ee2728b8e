// Checks a dodge input against the contest's format and limits.
#include "validator.h"

struct Point {
    int row = -1, col = -1;
};

static bool track_touches(int side, int top, int left, Point point) {
    const int down = point.row - top, right = point.col - left;
    const bool within = down >= 0 && down <= side && right >= 0 && right <= side;
    return within && (down == 0 || down == side || right == 0 || right == side);
}

int main() {
    const int n = read_number(1, 50, "N from 1 to 50");
    read_space();
    const int m = read_number(1, 50, "M from 1 to 50");
    read_line_end();
    Point start, goal;
    for (int row = 0; row <= n; row++) {
        for (int col = 0; col <= m; col++) {
            const char point = read_one_of(".#SE");
            if (point != 'S' && point != 'E') continue;
            Point& end = point == 'S' ? start : goal;
            require(end.row < 0, "only one S and one E");
            end = {row, col};
        }
        read_line_end();
    }
    require(start.row >= 0 && goal.row >= 0, "an S and an E above");
    const int count = read_number(0, (n + 1) * (m + 1) - 2, "K from 0 to (N+1)(M+1)-2");
    read_line_end();
    for (int i = 0; i < count; i++) {
        const int side = read_number(1, 5, "a from 1 to 5");
        read_space();
        const int top = read_number(0, n - side, "x from 0 to N-a");
        read_space();
        const int left = read_number(0, m - side, "y from 0 to M-a");
        require(!track_touches(side, top, left, start) && !track_touches(side, top, left, goal),
                "a track that keeps clear of S and E");
        read_line_end();
    }
    return accept_at_end();
}
