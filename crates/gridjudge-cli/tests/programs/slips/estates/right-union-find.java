// Joins each house with those above it and to its left.
import java.io.*;
import java.util.*;

public class Main {
    static int[] parent = new int[625];

    static int find(int house) {
        return parent[house] == house ? house : (parent[house] = find(parent[house]));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine());
        StringBuilder map = new StringBuilder();
        for (int row = 0; row < n; row++) map.append(in.readLine());
        for (int at = 0; at < n * n; at++) {
            parent[at] = at;
            if (map.charAt(at) == '0') continue;
            if (at >= n && map.charAt(at - n) == '1') parent[find(at - n)] = at;
            if (at % n > 0 && map.charAt(at - 1) == '1') parent[find(at - 1)] = at;
        }
        Map<Integer, Integer> sizes = new HashMap<>();
        for (int at = 0; at < n * n; at++) {
            if (map.charAt(at) == '1') sizes.merge(find(at), 1, Integer::sum);
        }
        System.out.println(sizes.size());
        sizes.values().stream().sorted().forEach(System.out::println);
    }
}
