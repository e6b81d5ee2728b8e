//! A failure counts wherever it is seen: on the heaviest input as on the emptiest.

use serde_json::{Value, json};

use crate::common::compilers::have_for;
use crate::desk::Desk;

const TOMATOES_IN_C: &str = r#"#include <stdio.h>
int box[1000][1000], queue[1000000], m, n, head, tail, days;
int main(void) {
    scanf("%d %d", &m, &n);
    for (int at = 0; at < n * m; at++) {
        int sign;
        while ((sign = getchar()) < '-') {}
        box[at / m][at % m] = sign == '-' ? '0' - getchar() : sign - '0';
        if (sign == '1') queue[tail++] = at;
    }
    while (head < tail) {
        int row = queue[head] / m, col = queue[head] % m, steps[] = {0, 1, 0, -1, 0};
        if (++head > 800000) for (volatile int spin = 0;; spin = 0) {}
        days = box[row][col] - 1;
        for (int way = 0; way < 4; way++) {
            int r = row + steps[way], c = col + steps[way + 1];
            if (r < 0 || c < 0 || r >= n || c >= m || box[r][c]) continue;
            box[r][c] = days + 2;
            queue[tail++] = r * m + c;
        }
    }
    for (int at = 0; at < n * m; at++) if (!box[at / m][at % m]) days = -1;
    printf("%d\n", days);
}
"#;

const LETTERS_WITH_SETS: &str = r"#include <iostream>
#include <set>
#include <string>
int rows, cols, steps[] = {0, 1, 0, -1, 0};
unsigned best;
std::string board[20];
void walk(int row, int col, std::set<char> used) {
    used.insert(board[row][col]);
    if (used.size() > best) best = used.size();
    for (int way = 0; way < 4; way++) {
        int r = row + steps[way], c = col + steps[way + 1];
        if (r >= 0 && c >= 0 && r < rows && c < cols && !used.count(board[r][c])) walk(r, c, used);
    }
}
int main() {
    std::cin >> rows >> cols;
    for (int row = 0; row < rows; row++) std::cin >> board[row];
    walk(0, 0, {});
    std::cout << best << std::endl;
}
";

/// A right program of the corpus, with each of these texts replaced.
fn changed(right: &str, changes: &[[&str; 2]]) -> String {
    changes.iter().fold(right.to_owned(), |program, [old, new]| {
        assert!(program.contains(old), "{old}");
        program.replace(old, new)
    })
}

/// The report, unless the compiler is missing.
#[track_caller]
fn expect(verdict: &str, problem: &str, [file, source]: [&str; 2], flags: &[&str]) -> Option<Value> {
    let args = [&[problem, file, "--no-save", "--seed", "1"], flags].concat();
    have_for(file).then(|| Desk::with(file, source).expect(verdict, &args))
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn a_hang_on_a_full_box_is_a_time_limit() {
    let program = ["main.c", TOMATOES_IN_C];
    let Some(report) = expect("time-limit", "tomatoes", program, &["--time-limit", "0.5"]) else { return };
    assert!(report["counterexample"]["cells"].as_u64().unwrap() > 800_000, "{}", report["reason"]);
}

#[test]
fn taking_the_front_of_a_list_is_a_time_limit_with_no_excuse() {
    let right = include_str!("../programs/slips/tomatoes/right-deque.py");
    let source = changed(right, &[["queue = deque(", "queue = list("], ["popleft()", "pop(0)"]]);
    // With less time, reading the box takes so much of the profile that no line is blamed.
    let Some(report) = expect("time-limit", "tomatoes", ["main.py", &source], &["--time-limit", "0.6"])
    else {
        return;
    };
    assert_eq!(report["cautions"], json!([]));
    assert!(report["hints"].to_string().contains("popleft()"), "{}", report["hints"]);
}

#[test]
#[ignore = "it waits long on a limit; `.ci/run long-tests` runs it"]
fn a_copy_or_a_search_at_each_step_of_a_walk_is_a_time_limit() {
    let with_a_list = changed(
        include_str!("../programs/slips/letters/pypy-table.py"),
        &[
            ["[False] * 26", "[]"],
            ["used[ord(board[x][y]) - 65] = True", "used.append(board[x][y])"],
            ["not used[ord(board[nx][ny]) - 65]", "board[nx][ny] not in used"],
            ["used[ord(board[x][y]) - 65] = False", "used.pop()"],
        ],
    );
    for program in [["main.cpp", LETTERS_WITH_SETS], ["main.py", &with_a_list]] {
        let Some(report) = expect("time-limit", "letters", program, &["--time-limit", "0.5"]) else {
            continue;
        };
        assert_eq!(report["cautions"], json!([]));
    }
}

#[test]
fn a_crash_on_a_map_without_houses_is_a_verdict() {
    let right = include_str!("../programs/slips/estates/right-recursive.py");
    let source = changed(right, &[["*sizes,", "*sizes[:-1], sizes[-1],"]]);
    let Some(report) = expect("runtime-error", "estates", ["main.py", &source], &[]) else { return };
    assert!(!report["counterexample"]["input"].as_str().unwrap().contains('1'), "{report}");
}

#[test]
fn choosing_one_cell_for_several_walls_is_named() {
    let right = include_str!("../programs/slips/lab/right-combinations.py");
    let source =
        changed(right, &[["import combinations", "import combinations_with_replacement as combinations"]]);
    let Some(report) = expect("wrong-answer", "lab", ["main.py", &source], &[]) else { return };
    assert_eq!(report["mistakes"], json!(["wall-twice"]));
}
