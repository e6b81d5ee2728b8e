// Checks a shark input against the contest's format and limits.
#include "validator.h"

int main() {
    const int side = read_number(2, 20, "N from 2 to 20");
    read_line_end();
    int sharks = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (col > 0) read_space();
            sharks += read_one_of("01234569") == '9';
        }
        read_line_end();
    }
    require(sharks == 1, "exactly one shark above");
    return accept_at_end();
}
