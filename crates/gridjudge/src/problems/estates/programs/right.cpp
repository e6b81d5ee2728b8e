// Measures the estates, by numbering one at a time.
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

static int side;
static std::string map[25];
static int estate_of[25][25];

static int number_houses(int row, int col, int estate) {
    if (row < 0 || row >= side || col < 0 || col >= side) return 0;
    if (map[row][col] != '1' || estate_of[row][col] != 0) return 0;
    estate_of[row][col] = estate;
    int size = 1;
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        size += number_houses(row + down, col + right, estate);
    }
    return size;
}

int main() {
    std::cin >> side;
    for (int row = 0; row < side; row++) std::cin >> map[row];
    std::vector<int> sizes;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            const int size = number_houses(row, col, static_cast<int>(sizes.size()) + 1);
            if (size > 0) sizes.push_back(size);
        }
    }
    std::sort(sizes.begin(), sizes.end());
    std::cout << sizes.size() << '\n';
    for (const int size : sizes) std::cout << size << '\n';
}
