//! The account of `assets/sshd.conf`, under its own limits and behind a real OpenSSH.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::Barrier;
use std::thread;

use rustix::process::{Signal, geteuid};
use tempfile::TempDir;

use crate::openssh::{Server, output_of};
use crate::process::Process;
use crate::session::{PROGRAM, RIGHT, SOLVED, Session, Terminal, UP};

const SSHD_CONF: &str = include_str!("../../assets/sshd.conf");
const SHELL: &str = include_str!("../../assets/kiosk-shell");
const INSTALLED: &str = "/usr/local/bin/knights";

/// A copy of the program that anyone may run, as the account would run it.
struct Account(TempDir);

impl Account {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
        output_of(Command::new("install").arg(PROGRAM).arg(folder.path()));
        Self(folder)
    }

    /// The limit on threads does not bind root, so root visits as nobody.
    fn visit(&self, terminal: Terminal, is_counted: bool) -> Session {
        let folder = self.0.path().display();
        let mut command = SHELL.replace(INSTALLED, &format!("{folder}/knights"));
        let mut user = "";
        if geteuid().is_root() {
            user = "setpriv --reuid 65534 --regid 65534 --clear-groups";
        } else if !is_counted {
            // The limit would count every thread of whoever runs the tests.
            command = command.replace("--nproc=400", "");
        }
        fs::write(self.0.path().join("shell"), command).unwrap();
        let mut session =
            terminal.run(&format!("cd /; exec {user} /bin/sh {folder}/shell -c 'echo marmalade'"));
        session.wait_for(SOLVED);
        session
    }
}

#[test]
fn a_short_paste_cannot_name_more_board_than_the_limits_hold() {
    let account = Account::new();
    let mut visitor = account.visit(Terminal::LARGE, false);
    visitor.paste("a1 b3 fan4096").wait_for("more than 200 squares a side");
    let corner = "Tour:\rgr200 gq198 go197 gm196 gk195\r\r";
    let two = format!("{corner}{}", corner.replace(" gk195", " gl194"));
    visitor.paste(&two.repeat(750)).wait_for("squares left out");
    visitor.paste(corner).wait_for("200x200");
    assert_eq!(visitor.press("q").exit_code(), 0);
}

#[test]
fn the_largest_window_that_a_client_can_claim_fits_the_limits() {
    let terminal = Terminal { window: (u16::MAX, u16::MAX), ..Terminal::USUAL };
    let account = Account::new();
    let mut visitor = account.visit(terminal, false);
    assert_eq!(visitor.press(RIGHT).wait_for("Cursor b1").press("q").exit_code(), 0);
}

#[test]
#[ignore = "keeps the machine busy for some seconds"]
fn thirty_visitors_at_once_all_get_their_answers() {
    let (account, everyone) = (Account::new(), Barrier::new(30));
    let mut visitors: Vec<Session> =
        (0..30).map(|_| account.visit(Terminal::LARGE, true)).collect();
    let report = |visitors: &[Session], when: &str| {
        let most =
            |name| visitors.iter().map(|v| v.process().knights().figure(name)).max().unwrap();
        let [own, resident, mapped, threads] = ["RssAnon", "VmHWM", "VmPeak", "Threads"].map(most);
        println!(
            "{when}: {own} KiB own; peaks {resident} resident, {mapped} mapped; {threads} threads"
        );
    };
    report(&visitors, "on the first screen");
    thread::scope(|scope| {
        for visitor in &mut visitors {
            scope.spawn(|| {
                everyone.wait();
                visitor.press("n").wait_for("2 of 108").press("b200\r").wait_for("134 moves");
                visitor.press("vT").wait_for("Valid closed tour").press(" ");
            });
        }
    });
    report(&visitors, "after counting, shading and touring 200x200");
    for visitor in &mut visitors {
        assert_eq!(visitor.press("q").exit_code(), 0);
    }
}

/// The shipped account, with the program that the tests have built.
fn server() -> Server {
    Server::start(SSHD_CONF, |_| SHELL.replace(INSTALLED, PROGRAM))
}

#[test]
#[ignore = "needs OpenSSH"]
fn over_ssh_the_board_follows_arrows_and_a_resize_and_q_restores_the_terminal() {
    let server = server();
    let mut client = server.ssh("");
    client.wait_for(SOLVED).press(&format!("\r{RIGHT}{UP}\r"));
    client.wait_for("a1 to b2").wait_for("♞").resize((160, 50));
    client.wait_until("hints on the last row", |client| {
        client.screen().rows(0, 160).last().is_some_and(|row| row.contains("q quit"))
    });
    assert_eq!(client.press("q").exit_code(), 0);
    client.assert_restored();
}

#[test]
#[ignore = "needs OpenSSH"]
fn over_ssh_thirty_who_log_in_together_all_get_a_board() {
    let server = server();
    for mut client in server.log_in_together(30) {
        assert_eq!(client.wait_for(SOLVED).press("q").exit_code(), 0);
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn over_ssh_a_command_is_refused_and_so_is_a_visit_without_a_terminal() {
    let server = server();
    for (arguments, reason) in [
        ("echo marmalade", "without a command"),
        ("-t echo marmalade", "without a command"),
        ("-T", "ssh -t"),
    ] {
        let mut client = server.ssh(arguments);
        assert_eq!(client.exit_code(), 2);
        assert!(client.has_received(reason) && !client.has_received("marmalade"), "{arguments}");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn over_ssh_a_killed_client_leaves_no_process_behind() {
    let server = server();
    for keys in ["", " "] {
        let mut client = server.ssh("");
        client.wait_for(SOLVED).press(keys).press(RIGHT).wait_for("Cursor b1");
        let serving = server.daemon.process().family().split_off(1);
        assert!(serving.len() >= 3, "there should be sshd, timeout and knights");
        client.process().signal(Signal::KILL);
        assert!(serving.into_iter().all(Process::ends_soon));
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn each_kind_of_forwarding_is_off_in_its_own_right() {
    let server = server();
    let settings = server.settings();
    for name in ["disableforwarding yes", "x11forwarding no", "allowagentforwarding no"] {
        assert!(settings.lines().any(|line| line == name), "{name}");
    }
}
