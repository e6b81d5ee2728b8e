// Tries every choice of shops, and adds up each house's distance to the nearest.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Place {
    int row, col;
};

static const int FAR = 1000000000;
static std::vector<Place> houses, shops, kept;
static int side, keep, best = FAR;

static int total() {
    int sum = 0;
    for (const Place house : houses) {
        int nearest = FAR;
        for (const Place shop : kept) {
            nearest = std::min(nearest, std::abs(house.row - shop.row) + std::abs(house.col - shop.col));
        }
        sum += nearest;
    }
    return sum;
}

static void choose(int first) {
    if (int(kept.size()) == keep) {
        best = std::min(best, total());
        return;
    }
    for (int shop = first; shop < int(shops.size()); shop++) {
        kept.push_back(shops[shop]);
        choose(shop + 1);
        kept.pop_back();
    }
}

int main() {
    if (std::scanf("%d %d", &side, &keep) != 2) return 1;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            int cell;
            if (std::scanf("%d", &cell) != 1) return 1;
            if (cell == 1) houses.push_back({row, col});
            if (cell == 2) shops.push_back({row, col});
        }
    }
    choose(0);
    std::printf("%d\n", best);
}
