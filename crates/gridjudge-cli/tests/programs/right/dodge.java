// A Scanner, a class that is not public, and rows as bits.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt() + 1, cols = in.nextInt() + 1;
        // Row 0 and the last row are padding.
        long[] free = new long[rows + 2], ball = new long[rows + 2], goal = new long[rows + 2];
        for (int row = 1; row <= rows; row++) {
            String line = in.next();
            for (int col = 0; col < cols; col++) {
                if (line.charAt(col) != '#') free[row] |= 1L << col;
                if (line.charAt(col) == 'S') ball[row] |= 1L << col;
                if (line.charAt(col) == 'E') goal[row] |= 1L << col;
            }
        }
        int[] down = {0, 1, 0, -1}, right = {1, 0, -1, 0};
        long[][][] leaving = new long[240][4][rows + 2];
        for (int left = in.nextInt(); left > 0; left--) {
            int side = in.nextInt(), row = in.nextInt() + 1, col = in.nextInt();
            for (int time = 0; time < 240; time++) {
                int way = time / side % 4;
                leaving[time][way][row] |= 1L << col;
                row += down[way];
                col += right[way];
            }
        }
        long[][] seen = new long[240][rows + 2];
        for (int time = 0; ; time++) {
            long[][] now = leaving[time % 240];
            long[] next = new long[rows + 2];
            long alive = 0;
            for (int row = 1; row <= rows; row++) {
                if ((ball[row] & goal[row]) != 0) {
                    System.out.print(time);
                    return;
                }
                alive |= ball[row];
                long reached = ball[row] | ball[row] << 1 & ~now[2][row] | ball[row - 1] & ~now[3][row]
                        | ball[row] >> 1 & ~now[0][row] | ball[row + 1] & ~now[1][row];
                for (long[] obstacles : leaving[(time + 1) % 240]) reached &= ~obstacles[row];
                next[row] = reached & free[row] & ~seen[(time + 1) % 240][row];
                seen[(time + 1) % 240][row] |= next[row];
            }
            if (alive == 0) break;
            ball = next;
        }
        System.out.print("INF");
    }
}
