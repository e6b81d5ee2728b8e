use std::fs;

use crate::{ROOT, Room, assert_says};

#[test]
fn the_teachers_page_works_as_it_is_written() {
    let Some(room) = Room::new() else { return };
    let page = fs::read_to_string(format!("{ROOT}/docs/teaching.md")).unwrap();
    let mut printed = String::new();
    for (kind, block) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if kind == "toml" {
            assert!(block.lines().count() < 15);
            assert_eq!(block, room.read("problem.toml"));
            room.write("ponds/problem.toml", block);
            continue;
        }
        for line in block.lines() {
            let (command, status) = line.split_once("# exits with ").unwrap_or((line, "0"));
            match command.split_once(' ').unwrap() {
                ("gridjudge", words) => printed += &room.run(status.parse().unwrap(), words).stdout,
                ("cp", words) => {
                    let (file, folder) = words.split_once(' ').unwrap();
                    room.write(format!("{folder}/{file}"), room.read(file));
                }
                other => panic!("{other:?}"),
            }
        }
    }
    assert_says(
        &printed,
        &["diagonal.py fails on", "Accepted", "touches only at a corner", "gridjudge show ponds"],
    );
    assert!(printed.contains("\n2 2\n") && !printed.contains("weak"), "{printed}");
    assert_eq!(room.read("tests/000-example-3.out"), "0\n");
    assert!(room.path("ponds.zip").is_file());
}
