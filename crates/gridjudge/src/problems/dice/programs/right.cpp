// Keeps the number on each side of the die, and moves four of them at each roll.
#include <cstdio>

enum { TOP, NORTH, EAST, WEST, SOUTH, BOTTOM };
static const int down[5] = {0, 0, 0, -1, 1}, right[5] = {0, 1, -1, 0, 0};
static const int leading[5] = {0, EAST, WEST, NORTH, SOUTH};
static int map[20][20], die[6];

static void roll(int command) {
    const int ahead = leading[command], behind = 5 - ahead, top = die[TOP];
    die[TOP] = die[behind];
    die[behind] = die[BOTTOM];
    die[BOTTOM] = die[ahead];
    die[ahead] = top;
}

int main() {
    int rows, cols, row, col, count;
    if (std::scanf("%d %d %d %d %d", &rows, &cols, &row, &col, &count) != 5) return 1;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (std::scanf("%d", &map[r][c]) != 1) return 1;
        }
    }
    for (int command; count-- > 0 && std::scanf("%d", &command) == 1;) {
        const int r = row + down[command], c = col + right[command];
        if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
        row = r, col = c;
        roll(command);
        if (map[row][col] == 0) {
            map[row][col] = die[BOTTOM];
        } else {
            die[BOTTOM] = map[row][col];
            map[row][col] = 0;
        }
        std::printf("%d\n", die[TOP]);
    }
}
