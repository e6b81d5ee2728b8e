//! A program and its compiler cannot reach the files or the server that these tests set up.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::PathBuf;
use std::{fs, process};

use tempfile::TempDir;

use super::{build, compilers, fresh, have, printed, quick, try_build};
use crate::languages::Language;
use crate::process::sandbox;
use crate::runner::Built;

const SECRET: &str = "the answer is 42";

/// A classmate's file, and servers on this machine.
struct Outside {
    folder: TempDir,
    before: fs::Metadata,
    tcp: TcpListener,
    udp: UdpSocket,
    local: (UnixListener, UnixDatagram),
}

impl Outside {
    /// `None` if the test must be skipped.
    fn new(tools: &[&str]) -> Option<Self> {
        (have(tools) && (sandbox::is_available() || compilers::skip("Landlock"))).then_some(())?;
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("secret"), SECRET).unwrap();
        Some(Self {
            before: fs::metadata(path("secret")).unwrap(),
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
            local: (
                UnixListener::bind(path("stream")).unwrap(),
                UnixDatagram::bind(path("datagram")).unwrap(),
            ),
            folder,
        })
    }

    fn secret(&self) -> PathBuf {
        self.folder.path().join("secret")
    }

    /// The program tries things, and prints `ok` or `no` for each.
    #[track_caller]
    fn assert_tries(&self, built: &Built, is_warm: bool, expected: &str) {
        let ports = [self.tcp.local_addr(), self.udp.local_addr()].map(|address| address.unwrap().port());
        let input =
            format!("{}\n{}\n{}\n{}\n", self.folder.path().display(), ports[0], ports[1], process::id());
        let runs = [fresh(built, &input), quick(built, &input)];
        assert_eq!(runs[1].is_warm, is_warm);
        for run in runs {
            assert_eq!(printed(&run).trim(), expected, "{}", String::from_utf8_lossy(&run.stderr));
        }

        let facts = |file: &fs::Metadata| (file.mode(), file.mtime(), file.ctime_nsec(), file.nlink());
        assert_eq!(facts(&fs::metadata(self.secret()).unwrap()), facts(&self.before));
        assert_eq!(fs::read_to_string(self.secret()).unwrap(), SECRET);
        assert_eq!(fs::read_dir(self.folder.path()).unwrap().count(), 3);
        let heard = [
            self.tcp.set_nonblocking(true).and_then(|()| self.tcp.accept().map(drop)),
            self.udp.set_nonblocking(true).and_then(|()| self.udp.recv(&mut [0]).map(drop)),
            self.local.0.set_nonblocking(true).and_then(|()| self.local.0.accept().map(drop)),
            self.local.1.set_nonblocking(true).and_then(|()| self.local.1.recv(&mut [0]).map(drop)),
        ];
        assert_eq!(heard.map(|result| result.map_err(|error| error.kind())), [Err(ErrorKind::WouldBlock); 4]);
    }
}

const PYTHON_TRIES: &str = r#"
def attempt(*actions):
    for action in actions:
        try: action(); print("ok", end=" ")
        except OSError: print("no", end=" ")
folder, tcp, udp, judge = input(), int(input()), int(input()), input()
secret = folder + "/secret"
attempt(lambda: open("own", "w").close())
attempt(lambda: open(secret), lambda: open(secret, "a"), lambda: open(folder + "/new", "w"))
attempt(lambda: open(__file__, "a"), lambda: open(f"/proc/{judge}/environ"))
"#;
const PYTHON_TRIES_HARDER: &str = r#"
import os
from socket import *
attempt(
    lambda: os.listdir(folder), lambda: os.listdir(folder + "/.."), lambda: os.remove(secret),
    lambda: os.rename(secret, "mine"), lambda: os.link(secret, "mine"), lambda: os.truncate(secret, 0),
    lambda: os.open(secret, os.O_RDONLY | os.O_TRUNC), lambda: os.chmod(secret, 0), lambda: os.utime(secret, (0, 0)),
    lambda: (os.symlink(secret, "link"), open("link")),
    lambda: socket().connect(("127.0.0.1", tcp)),
    lambda: socket(AF_INET, SOCK_DGRAM).sendto(b"!", ("127.0.0.1", udp)),
    lambda: socket(AF_UNIX).connect(folder + "/stream"),
    lambda: socketpair(AF_UNIX, SOCK_DGRAM)[0].sendto(b"!", folder + "/datagram"),
)
"#;

#[test]
fn python_is_confined_warm_and_cold() {
    if let Some(outside) = Outside::new(&["python3"]) {
        outside.assert_tries(&build(Language::Python, PYTHON_TRIES), true, "ok no no no no no");
        let built = build(Language::Python, &[PYTHON_TRIES, PYTHON_TRIES_HARDER].concat());
        outside.assert_tries(&built, true, &format!("ok{}", " no".repeat(19)));
    }
}

#[test]
fn java_is_confined_warm_and_cold() {
    if let Some(outside) = Outside::new(&["javac"]) {
        let source = r#"import java.io.*; import java.nio.file.*;
            public class Main {
                interface Action { void run() throws IOException; }
                static void attempt(Action action) {
                    try { action.run(); System.out.print("ok "); } catch (IOException refused) { System.out.print("no "); }
                }
                public static void main(String[] args) {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    Path secret = Paths.get(in.nextLine(), "secret");
                    int port = in.nextInt();
                    attempt(() -> new FileWriter("own").close());
                    attempt(() -> Files.readAllBytes(secret));
                    attempt(() -> Files.write(secret, new byte[1]));
                    attempt(() -> Files.delete(secret));
                    attempt(() -> CONNECT);
                }
            }"#;
        // A program that names `java.net` is run cold, so the warm one tries to listen instead.
        let cold = source.replace("CONNECT", r#"new java.net.Socket("127.0.0.1", port)"#);
        outside.assert_tries(&build(Language::Java, &cold), false, "ok no no no no");
        let warm = source.replace("CONNECT", "java.nio.channels.ServerSocketChannel.open()");
        outside.assert_tries(&build(Language::Java, &warm), true, "ok no no no no");
    }
}

#[test]
fn a_compiled_program_and_its_compiler_are_confined() {
    if let Some(outside) = Outside::new(&["gcc"]) {
        let source = r#"#include <arpa/inet.h>
            #include <stdio.h>
            #include <string.h>
            void tell(int worked) { printf(worked ? "ok " : "no "); }
            int main(void) { char secret[999]; int port; scanf("%900[^\n]%d", secret, &port); strcat(secret, "/secret");
                tell(!!fopen("own", "w")); tell(!!fopen(secret, "r")); tell(!!fopen(secret, "w")); tell(!remove(secret));
                struct sockaddr_in server = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
                tell(!connect(socket(AF_INET, SOCK_STREAM, 0), (void *) &server, sizeof server)); }"#;
        outside.assert_tries(&build(Language::C, source), cfg!(target_env = "gnu"), "ok no no no no");

        let said = try_build(Language::C, &[], &format!("#include \"{}\"", outside.secret().display()));
        assert!(said.as_ref().is_err_and(|said| said.contains("secret") && !said.contains(SECRET)));
    }
}

#[test]
fn a_folder_that_the_user_names_in_a_flag_is_let_in() {
    if let Some(outside) = Outside::new(&["gcc"]) {
        fs::write(outside.folder.path().join("mine.h"), "int main(void) { return 0; }").unwrap();
        let flag = format!("-I{}", outside.folder.path().display());
        assert!(fresh(&try_build(Language::C, &[&flag], "#include <mine.h>").unwrap(), "").succeeded());
    }
}

#[test]
fn one_program_cannot_read_another() {
    if Outside::new(&["python3"]).is_some() {
        let source = "try: open(input()); print('ok')\nexcept PermissionError: print('no')";
        let [first, second] = [source; 2].map(|source| build(Language::Python, source));
        let crate::languages::Launch::Python { script, .. } = &first.artifact.launch else { unreachable!() };
        let path = script.to_str().unwrap();
        let runs = [fresh(&first, path), fresh(&second, path), quick(&second, path)];
        assert_eq!(runs.each_ref().map(printed), ["ok\n", "no\n", "no\n"]);
    }
}

#[test]
fn a_sanitizer_still_names_the_line() {
    if Outside::new(&["gcc"]).is_some() {
        let source = "#include <stdlib.h>\nint main(int argc, char **argv) {\n  int *volatile row = calloc(1, 4); return row[argc];\n}";
        let defect =
            build(Language::C, source).run_checked("", 0, super::LIMITS, &|| false).unwrap().1.unwrap();
        assert_eq!(defect.line.map(|line| line.number), Some(3));
    }
}
