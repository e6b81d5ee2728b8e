// Joins linked countries in a disjoint-set forest.
import java.util.Scanner;

public class Main {
    static int[] parent;

    static int find(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), low = in.nextInt(), high = in.nextInt();
        int[] land = new int[n * n];
        for (int i = 0; i < n * n; i++) land[i] = in.nextInt();
        parent = new int[n * n];
        for (int day = 0; ; day++) {
            for (int i = 0; i < n * n; i++) parent[i] = i;
            boolean linked = false;
            for (int i = 0; i < n * n; i++) {
                for (int j : new int[] {i % n + 1 < n ? i + 1 : i, i + n < n * n ? i + n : i}) {
                    int gap = Math.abs(land[i] - land[j]);
                    if (gap < low || gap > high) continue;
                    int a = find(i), b = find(j);
                    parent[b] = a;
                    linked = true;
                }
            }
            if (!linked) {
                System.out.println(day);
                return;
            }
            int[] sum = new int[n * n], size = new int[n * n];
            for (int i = 0; i < n * n; i++) {
                sum[find(i)] += land[i];
                size[find(i)]++;
            }
            for (int i = 0; i < n * n; i++) land[i] = sum[find(i)] / size[find(i)];
        }
    }
}
