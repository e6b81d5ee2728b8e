// Wrong: obstacles go down first.
#include <cstdio>

const int SIDE = 51;
const int PERIOD = 240;  // every lap, of 4, 8, 12, 16 or 20 seconds, fits in it
// Down, right, up, left, and waiting.
const int DR[5] = {1, 0, -1, 0, 0}, DC[5] = {0, 1, 0, -1, 0};

struct State {
    int row, col, time;
};

char board[SIDE][SIDE + 1];
// Bit d is set where an obstacle is about to go in direction d.
unsigned char leaving[PERIOD][SIDE][SIDE];
bool seen[PERIOD][SIDE][SIDE];
State queue[PERIOD * SIDE * SIDE];

int main() {
    int n, m, k;
    scanf("%d %d", &n, &m);
    for (int row = 0; row <= n; row++) scanf("%51s", board[row]);
    scanf("%d", &k);
    for (int i = 0; i < k; i++) {
        int side, row, col;
        scanf("%d %d %d", &side, &row, &col);
        for (int time = 0; time < PERIOD; time++) {
            int d = time / side % 4;
            leaving[time][row][col] |= 1 << d;
            row += DR[d];
            col += DC[d];
        }
    }

    int head = 0, tail = 0;
    for (int row = 0; row <= n; row++)
        for (int col = 0; col <= m; col++)
            if (board[row][col] == 'S') {
                seen[0][row][col] = true;
                queue[tail++] = {row, col, 0};
            }
    while (head < tail) {
        State s = queue[head++];
        if (board[s.row][s.col] == 'E') {
            printf("%d\n", s.time);
            return 0;
        }
        int now = s.time % PERIOD, next = (s.time + 1) % PERIOD;
        for (int d = 0; d < 5; d++) {
            int row = s.row + DR[d], col = s.col + DC[d];
            if (row < 0 || row > n || col < 0 || col > m || board[row][col] == '#') continue;
            if (leaving[next][row][col]) continue;
            if (d < 4 && (leaving[now][row][col] >> (d + 2) % 4 & 1)) continue;  // head-on
            if (seen[next][row][col]) continue;
            seen[next][row][col] = true;
            queue[tail++] = {row, col, s.time + 1};
        }
    }
    puts("INF");
}
