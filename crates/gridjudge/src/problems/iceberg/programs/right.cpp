// Melts the list of ice year by year, and counts its pieces after each.
#include <algorithm>
#include <cstdio>
#include <vector>

static int rows, cols;
static std::vector<int> sea, ice, reached_in;

static void melt() {
    std::vector<int> heights, left;
    for (const int at : ice) {
        int height = sea[at];
        for (const int to : {at - cols, at - 1, at + 1, at + cols}) height -= sea[to] == 0;
        heights.push_back(std::max(height, 0));
    }
    for (std::size_t i = 0; i < ice.size(); i++) {
        sea[ice[i]] = heights[i];
        if (heights[i] > 0) left.push_back(ice[i]);
    }
    ice = left;
}

static int count_pieces(int year) {
    int pieces = 0;
    for (const int start : ice) {
        if (reached_in[start] == year) continue;
        pieces++;
        reached_in[start] = year;
        std::vector<int> piece{start};
        for (std::size_t next = 0; next < piece.size(); next++) {
            const int at = piece[next];
            for (const int to : {at - cols, at - 1, at + 1, at + cols}) {
                if (sea[to] <= 0 || reached_in[to] == year) continue;
                reached_in[to] = year;
                piece.push_back(to);
            }
        }
    }
    return pieces;
}

int main() {
    if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
    sea.resize(rows * cols);
    reached_in.resize(rows * cols);
    for (int at = 0; at < rows * cols; at++) {
        if (std::scanf("%d", &sea[at]) != 1) return 1;
        if (sea[at] > 0) ice.push_back(at);
    }
    int year = 0, pieces = 1;
    while (pieces == 1) {
        melt();
        pieces = count_pieces(++year);
    }
    std::printf("%d\n", pieces > 1 ? year : 0);
}
