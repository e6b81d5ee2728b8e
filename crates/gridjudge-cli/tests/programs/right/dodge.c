/* A search over (point, second of the period), with large static arrays. */
#include <stdio.h>

enum { PERIOD = 240, SIDE = 51 };
char board[SIDE][SIDE + 1], seen[PERIOD][SIDE][SIDE];
/* Bit `way` is set if an obstacle leaves this point that way at this second. */
char leaving[PERIOD][SIDE][SIDE];
struct State { int row, col, time; } queue[PERIOD * SIDE * SIDE];
const int DOWN[] = {0, 1, 0, -1, 0}, RIGHT[] = {1, 0, -1, 0, 0};

int main(void) {
    int n, m, obstacles, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (int row = 0; row <= n; row++) {
        scanf("%51s", board[row]);
        for (int col = 0; col <= m; col++)
            if (board[row][col] == 'S') queue[tail++] = (struct State){row, col, 0}, seen[0][row][col] = 1;
    }
    for (scanf("%d", &obstacles); obstacles--;) {
        int side, row, col;
        scanf("%d %d %d", &side, &row, &col);
        for (int time = 0; time < PERIOD; time++) {
            int way = time / side % 4;
            leaving[time][row][col] |= 1 << way;
            row += DOWN[way], col += RIGHT[way];
        }
    }
    while (head < tail) {
        struct State now = queue[head++];
        if (board[now.row][now.col] == 'E') return !printf("%d\n", now.time);
        for (int way = 0; way < 5; way++) {
            int row = now.row + DOWN[way], col = now.col + RIGHT[way], next = (now.time + 1) % PERIOD;
            if (row < 0 || row > n || col < 0 || col > m || board[row][col] == '#') continue;
            int head_on = way < 4 && leaving[now.time % PERIOD][row][col] >> (way + 2) % 4 & 1;
            if (head_on || leaving[next][row][col] || seen[next][row][col]) continue;
            seen[next][row][col] = 1;
            queue[tail++] = (struct State){row, col, now.time + 1};
        }
    }
    puts("INF");
}
