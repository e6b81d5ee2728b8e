// Tries every run of up to ten presses.
#include <cstdio>

const int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
int n, m, best = 11;
char board[22][22];

bool out(int r, int c) { return r < 0 || r >= n || c < 0 || c >= m; }

void go(int r1, int c1, int r2, int c2, int presses) {
    if (presses + 1 >= best) return;
    for (int d = 0; d < 4; d++) {
        int a = r1 + DR[d], b = c1 + DC[d], x = r2 + DR[d], y = c2 + DC[d];
        if (out(a, b) && out(x, y)) continue;
        if (out(a, b) || out(x, y)) {
            best = presses + 1;
            return;
        }
        if (board[a][b] == '#') a = r1, b = c1;
        if (board[x][y] == '#') x = r2, y = c2;
        go(a, b, x, y, presses + 1);
    }
}

int main() {
    int r[2] = {}, c[2] = {}, found = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%20s", board[i]);
        for (int j = 0; j < m; j++)
            if (board[i][j] == 'o') r[found] = i, c[found++] = j;
    }
    go(r[0], c[0], r[1], c[1], 0);
    printf("%d\n", best > 10 ? -1 : best);
}
