// Runs the robot one move at a time.
#include <cstdio>

enum { DIRTY, WALL, CLEAN };
static const int down[4] = {-1, 0, 1, 0}, right[4] = {0, 1, 0, -1};
static int room[50][50], cleaned;

static void run(int row, int col, int heading) {
    while (true) {
        if (room[row][col] == DIRTY) cleaned++;
        room[row][col] = CLEAN;
        bool found = false;
        for (int turns = 0; turns < 4 && !found; turns++) {
            heading = (heading + 3) % 4;
            found = room[row + down[heading]][col + right[heading]] == DIRTY;
        }
        const int step = found ? 1 : -1;
        row += step * down[heading], col += step * right[heading];
        if (room[row][col] == WALL) return;
    }
}

int main() {
    int rows, cols, row, col, heading;
    if (std::scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &heading) != 5) return 1;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (std::scanf("%d", &room[r][c]) != 1) return 1;
        }
    }
    run(row, col, heading);
    std::printf("%d\n", cleaned);
}
