#include "validator.h"

// The ice is one piece. The border is water, so a cell of ice has all four neighbours.
inline bool holds(const Case& c) {
    auto sea = c.grid;
    int pieces = 0;
    for (int start = 0; start < c.rows * c.cols; start++) {
        pieces += sea[start / c.cols][start % c.cols] > 0;
        for (std::vector<int> stack{start}; !stack.empty();) {
            const int at = stack.back();
            stack.pop_back();
            int& height = sea[at / c.cols][at % c.cols];
            if (height > 0) stack.insert(stack.end(), {at - c.cols, at - 1, at + 1, at + c.cols});
            height = 0;
        }
    }
    return pieces == 1;
}
