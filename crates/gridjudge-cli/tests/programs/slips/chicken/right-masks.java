// Tries every set of at most M shops, as the bits of a number.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int side = in.nextInt(), keep = in.nextInt(), best = Integer.MAX_VALUE;
        List<int[]> houses = new ArrayList<>(), shops = new ArrayList<>();
        for (int at = 0; at < side * side; at++) {
            int cell = in.nextInt();
            if (cell > 0) (cell == 1 ? houses : shops).add(new int[] {at / side, at % side});
        }
        for (int kept = 1; kept < 1 << shops.size(); kept++) {
            if (Integer.bitCount(kept) > keep) continue;
            int total = 0;
            for (int[] house : houses) {
                int nearest = 2 * side;
                for (int left = kept; left > 0; left &= left - 1) {
                    int[] shop = shops.get(Integer.numberOfTrailingZeros(left));
                    nearest = Math.min(nearest, Math.abs(house[0] - shop[0]) + Math.abs(house[1] - shop[1]));
                }
                total += nearest;
            }
            best = Math.min(best, total);
        }
        System.out.println(best);
    }
}
