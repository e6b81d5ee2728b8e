// Spreads the dust from a copy of the room, and carries it along each loop.
#include <cstdio>
#include <utility>
#include <vector>

static int rows, cols;
static std::vector<std::vector<int>> room;

static void spread() {
    const auto before = room;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            const int share = before[row][col] / 5;
            for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                const int r = row + down, c = col + right;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (before[r][c] == -1) continue;
                room[r][c] += share;
                room[row][col] -= share;
            }
        }
    }
}

// The wind leaves along row `near`, and comes back along row `far`.
static void blow(int near, int far) {
    const int away = far < near ? -1 : 1;
    std::vector<int*> loop;
    for (int col = 1; col < cols - 1; col++) loop.push_back(&room[near][col]);
    for (int row = near; row != far; row += away) loop.push_back(&room[row][cols - 1]);
    for (int col = cols - 1; col > 0; col--) loop.push_back(&room[far][col]);
    for (int row = far; row != near; row -= away) loop.push_back(&room[row][0]);
    int carried = 0;
    for (int* cell : loop) std::swap(*cell, carried);
}

int main() {
    int seconds, lower = 0;
    if (std::scanf("%d %d %d", &rows, &cols, &seconds) != 3) return 1;
    room.assign(rows, std::vector<int>(cols));
    for (int row = 0; row < rows; row++) {
        for (int& cell : room[row]) {
            if (std::scanf("%d", &cell) != 1) return 1;
        }
        if (room[row][0] == -1) lower = row;
    }
    while (seconds-- > 0) {
        spread();
        blow(lower - 1, 0);
        blow(lower, rows - 1);
    }
    int total = 0;
    for (const auto& cells : room) {
        for (const int cell : cells) total += cell > 0 ? cell : 0;
    }
    std::printf("%d\n", total);
}
