// Wrong: it allows any number of presses.
#include <cstdio>

const int SIDE = 20;
const int DR[4] = {-1, 0, 0, 1}, DC[4] = {0, -1, 1, 0};

struct Coin {
    int row, col;
};
struct State {
    Coin a, b;
    int presses;
};

int n, m;
char board[SIDE][SIDE + 1];
bool seen[SIDE][SIDE][SIDE][SIDE];
State queue[SIDE * SIDE * SIDE * SIDE];

bool fallen(Coin coin) { return coin.row < 0 || coin.row >= n || coin.col < 0 || coin.col >= m; }

Coin slide(Coin coin, int d) {
    Coin next = {coin.row + DR[d], coin.col + DC[d]};
    return !fallen(next) && board[next.row][next.col] == '#' ? coin : next;
}

int fewest_presses(Coin first, Coin second) {
    int head = 0, tail = 0;
    seen[first.row][first.col][second.row][second.col] = true;
    queue[tail++] = {first, second, 0};
    while (head < tail) {
        State s = queue[head++];
        for (int d = 0; d < 4; d++) {
            Coin a = slide(s.a, d), b = slide(s.b, d);
            if (fallen(a) && fallen(b)) continue;
            if (fallen(a) || fallen(b)) return s.presses + 1;
            if (seen[a.row][a.col][b.row][b.col]) continue;
            seen[a.row][a.col][b.row][b.col] = true;
            queue[tail++] = {a, b, s.presses + 1};
        }
    }
    return -1;
}

int main() {
    Coin coins[2] = {};
    int found = 0;
    scanf("%d %d", &n, &m);
    for (int row = 0; row < n; row++) {
        scanf("%20s", board[row]);
        for (int col = 0; col < m; col++)
            if (board[row][col] == 'o') coins[found++] = {row, col};
    }
    printf("%d\n", fewest_presses(coins[0], coins[1]));
}
