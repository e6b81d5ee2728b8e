// Plain backtracking with a table of used letters.
import java.util.*;

public class Main {
    static String[] board;
    static boolean[] used = new boolean[128];

    static int longest(int row, int col) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[0].length()) return 0;
        char letter = board[row].charAt(col);
        if (used[letter]) return 0;
        used[letter] = true;
        int upright = Math.max(longest(row - 1, col), longest(row + 1, col));
        int flat = Math.max(longest(row, col - 1), longest(row, col + 1));
        used[letter] = false;
        return 1 + Math.max(upright, flat);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        board = new String[in.nextInt()];
        in.nextInt();
        for (int row = 0; row < board.length; row++) board[row] = in.next();
        System.out.println(longest(0, 0));
    }
}
