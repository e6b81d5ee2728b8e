// Fills the whole board from the goal, in one array that is cleared for each case.
import java.util.*;

public class Main {
    static int[][] moves = new int[300][300];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int side = in.nextInt();
            int[] start = {in.nextInt(), in.nextInt()}, goal = {in.nextInt(), in.nextInt()};
            for (int[] row : moves) Arrays.fill(row, -1);
            moves[goal[0]][goal[1]] = 0;
            Deque<int[]> queue = new ArrayDeque<>();
            for (int[] at = goal; at != null; at = queue.poll()) {
                for (int r = Math.max(0, at[0] - 2); r < Math.min(side, at[0] + 3); r++) {
                    for (int c = Math.max(0, at[1] - 2); c < Math.min(side, at[1] + 3); c++) {
                        if (Math.abs((r - at[0]) * (c - at[1])) != 2 || moves[r][c] >= 0) continue;
                        moves[r][c] = moves[at[0]][at[1]] + 1;
                        queue.add(new int[] {r, c});
                    }
                }
            }
            System.out.println(moves[start[0]][start[1]]);
        }
    }
}
