// Checks a cctv input against the contest's format and limits.
#include "validator.h"

int main() {
    const int rows = read_number(1, 8, "N from 1 to 8");
    read_space();
    const int cols = read_number(1, 8, "M from 1 to 8");
    read_line_end();
    int cameras = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col > 0) read_space();
            const char cell = read_one_of("0123456");
            cameras += cell != '0' && cell != '6';
            require(cameras <= 8, "at most 8 cameras");
        }
        read_line_end();
    }
    return accept_at_end();
}
