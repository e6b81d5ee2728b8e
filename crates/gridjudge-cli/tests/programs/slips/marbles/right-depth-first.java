// Tries every sequence of tilts that changes axis each time, moving the marbles a cell at a time.
import java.util.*;

public class Main {
    static String board = "";
    static int cols, best = 11;

    static void search(int fromRed, int fromBlue, int lastStep, int tilts) {
        if (tilts >= best) return;
        for (int step : new int[] {1, -1, cols, -cols}) {
            if (Math.abs(step) == Math.abs(lastStep)) continue;
            int red = fromRed, blue = fromBlue;
            for (int tick = 0; tick < 10; tick++) {
                red = moved(red, blue, step);
                blue = moved(blue, red, step);
            }
            if (blue < 0) continue;
            if (red < 0) best = Math.min(best, tilts);
            else search(red, blue, step, tilts + 1);
        }
    }

    static int moved(int at, int other, int step) {
        if (at < 0 || at + step == other || board.charAt(at + step) == '#') return at;
        return board.charAt(at + step) == 'O' ? -1 : at + step;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        cols = in.nextInt();
        while (rows-- > 0) board += in.next();
        search(board.indexOf('R'), board.indexOf('B'), 0, 1);
        System.out.println(best > 10 ? -1 : best);
    }
}
