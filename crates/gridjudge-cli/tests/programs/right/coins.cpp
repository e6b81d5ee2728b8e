// The contest header, recursion over every sequence of presses, and a local file behind a guard.
#include <bits/stdc++.h>
using namespace std;
using Pos = pair<int, int>;

int rows, cols, best = 11;
vector<string> board;

optional<Pos> press(Pos coin, Pos way) {
    int row = coin.first + way.first, col = coin.second + way.second;
    if (row < 0 || row >= rows || col < 0 || col >= cols) return nullopt;
    return board[row][col] == '#' ? coin : Pos{row, col};
}

void search(Pos first, Pos second, int presses) {
    if (presses >= best) return;
    for (Pos way : {Pos{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        auto a = press(first, way), b = press(second, way);
        if (a.has_value() != b.has_value()) best = min(best, presses);
        if (a && b && (*a != first || *b != second)) search(*a, *b, presses + 1);
    }
}

int main() {
#ifndef ONLINE_JUDGE
    if (!freopen("input.txt", "r", stdin)) return 1;
#endif
    ios::sync_with_stdio(false);
    cin >> rows >> cols;
    board.resize(rows);
    vector<Pos> coins;
    for (int row = 0; row < rows; row++) {
        cin >> board[row];
        for (int col = 0; col < cols; col++)
            if (board[row][col] == 'o') coins.push_back({row, col});
    }
    search(coins[0], coins[1], 1);
    cout << (best > 10 ? -1 : best);
}
