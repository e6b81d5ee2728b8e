// Checks a coins input against the contest's format and limits.
#include "validator.h"

int main() {
    const int rows = read_number(1, 20, "N from 1 to 20");
    read_space();
    const int cols = read_number(1, 20, "M from 1 to 20");
    read_line_end();
    int coins = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) coins += read_one_of(".#o") == 'o';
        read_line_end();
    }
    require(coins == 2, "exactly two coins above");
    return accept_at_end();
}
