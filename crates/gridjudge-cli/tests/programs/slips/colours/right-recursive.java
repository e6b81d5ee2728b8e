// A recursion that is told which colours count as its own.
import java.util.*;

public class Main {
    static int n;
    static String[] picture;
    static boolean[][] seen;

    static void visit(int row, int col, String colours) {
        if (row < 0 || col < 0 || row >= n || col >= n || seen[row][col]) return;
        if (colours.indexOf(picture[row].charAt(col)) < 0) return;
        seen[row][col] = true;
        visit(row - 1, col, colours);
        visit(row + 1, col, colours);
        visit(row, col - 1, colours);
        visit(row, col + 1, colours);
    }

    static int regions(String colours) {
        seen = new boolean[n][n];
        int count = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (seen[row][col]) continue;
                visit(row, col, colours);
                if (seen[row][col]) count++;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        picture = new String[n];
        for (int row = 0; row < n; row++) picture[row] = in.next();
        int blue = regions("B");
        System.out.println((blue + regions("R") + regions("G")) + " " + (blue + regions("RG")));
    }
}
