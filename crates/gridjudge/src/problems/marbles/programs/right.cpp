// Searches breadth first over the places of both marbles. A place is row * 10 + col.
#include <cstdio>
#include <cstdlib>
#include <queue>

struct State {
    int red, blue, tilts;
};

static char board[101];
static bool seen[100][100];

static int roll(int at, int step) {
    while (board[at] != 'O' && board[at + step] != '#') at += step;
    return at;
}

static int fewest_tilts(State start) {
    std::queue<State> queue;
    queue.push(start);
    seen[start.red][start.blue] = true;
    for (; !queue.empty() && queue.front().tilts < 10; queue.pop()) {
        const State from = queue.front();
        for (const int step : {-10, 10, -1, 1}) {
            int red = roll(from.red, step), blue = roll(from.blue, step);
            if (board[blue] == 'O') continue;
            if (board[red] == 'O') return from.tilts + 1;
            // The one that rolled further was behind.
            if (red == blue) (std::abs(red - from.red) > std::abs(blue - from.blue) ? red : blue) -= step;
            if (seen[red][blue]) continue;
            seen[red][blue] = true;
            queue.push({red, blue, from.tilts + 1});
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    State start{};
    for (int row = 0; row < rows; row++) {
        for (int at = row * 10; at < row * 10 + cols; at++) {
            if (std::scanf(" %c", &board[at]) != 1) return 1;
            if (board[at] == 'R') start.red = at;
            if (board[at] == 'B') start.blue = at;
        }
    }
    std::printf("%d\n", fewest_tilts(start));
}
