// Marks what a camera sees, and unmarks it on the way back. Prints debug text to stderr.
#include <algorithm>
#include <iostream>

int rows, cols, office[8][8], watchers[8][8];
const int LOOKS[] = {0, 0b1, 0b101, 0b11, 0b111, 0b1111}, DOWN[] = {0, 1, 0, -1}, RIGHT[] = {1, 0, -1, 0};

void mark(int row, int col, int turn, int change) {
    for (int look = 0; look < 4; look++) {
        if (!(LOOKS[office[row][col]] >> look & 1)) continue;
        int way = (look + turn) % 4;
        for (int r = row, c = col; r >= 0 && r < rows && c >= 0 && c < cols && office[r][c] != 6; r += DOWN[way], c += RIGHT[way])
            watchers[r][c] += change;
    }
}

int fewest(int cell) {
    if (cell == rows * cols) {
        int unseen = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) unseen += !office[r][c] && !watchers[r][c];
        return unseen;
    }
    int row = cell / cols, col = cell % cols, best = 64;
    if (office[row][col] % 6 == 0) return fewest(cell + 1);
    for (int turn = 0; turn < 4; turn++) {
        mark(row, col, turn, 1);
        best = std::min(best, fewest(cell + 1));
        mark(row, col, turn, -1);
    }
    return best;
}

int main() {
    std::cin >> rows >> cols;
    for (int cell = 0; cell < rows * cols; cell++) std::cin >> office[cell / cols][cell % cols];
    std::cerr << "read " << rows << " x " << cols << std::endl;
    std::cout << fewest(0) << std::endl;
}
