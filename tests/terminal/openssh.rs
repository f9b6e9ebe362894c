//! An sshd on loopback that lets in whoever runs the tests, by a throwaway key.

use std::fmt::Write;
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::session::{Session, Terminal};

const LOGINS: &str = include_str!("../../assets/class-logins.conf");

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

pub struct Server {
    pub daemon: Session,
    pub folder: TempDir,
    port: u16,
}

impl Server {
    /// Serves a shipped `Match` block. `shell` gives the script that its forced command stands for.
    pub fn start(block: &str, shell: impl FnOnce(&Path) -> String) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for key in ["host", "visitor"].map(|name| folder.path().join(name)) {
            output_of(Command::new("ssh-keygen").args(["-qt", "ed25519", "-N", "", "-f"]).arg(key));
        }
        let port =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
        let file = folder.path().join("sshd_config");
        fs::write(&file, configuration(block, folder.path(), port)).unwrap();
        fs::write(folder.path().join("shell"), shell(folder.path())).unwrap();
        let mut daemon =
            Terminal::LARGE.run(&format!("exec /usr/sbin/sshd -Def {}", file.display()));
        daemon.wait_for("Server listening");
        Self { daemon, folder, port }
    }

    /// What sshd makes of its configuration, for this user.
    pub fn settings(&self) -> String {
        let connection = format!("user={},host=localhost,addr=127.0.0.1", user());
        let file = self.folder.path().join("sshd_config");
        output_of(Command::new("/usr/sbin/sshd").args(["-TC", &connection, "-f"]).arg(file))
    }

    pub fn ssh(&self, arguments: &str) -> Session {
        self.ssh_with("", arguments)
    }

    /// With environment variables such as `TERM=foot`.
    pub fn ssh_with(&self, variables: &str, arguments: &str) -> Session {
        self.client(variables, "-o BatchMode=yes -o StrictHostKeyChecking=accept-new", arguments)
    }

    /// Logs in so many people at once. Each waits at the question about an unknown host key until
    /// all have reached it, and sshd counts them as it does those at a password prompt.
    pub fn log_in_together(&self, count: usize) -> Vec<Session> {
        let mut clients: Vec<Session> =
            (0..count).map(|_| self.client("", "-o StrictHostKeyChecking=ask", "")).collect();
        for client in &mut clients {
            client.wait_for("(yes/no");
        }
        for client in &mut clients {
            client.press("yes\r");
        }
        clients
    }

    fn client(&self, variables: &str, options: &str, arguments: &str) -> Session {
        let (folder, port) = (self.folder.path().display(), self.port);
        Terminal::USUAL.run(&format!(
            "{variables} exec ssh -F none -p {port} -i {folder}/visitor -o IdentitiesOnly=yes {options} \
             -o UserKnownHostsFile={folder}/known -o SendEnv=LANG 127.0.0.1 {arguments}"
        ))
    }
}

/// The shipped block, but for its user, its way of logging in and the place of its shell.
fn configuration(block: &str, folder: &Path, port: u16) -> String {
    let (folder, user) = (folder.display(), user());
    let mut text = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nPidFile none\nStrictModes no\n\
         AuthorizedKeysFile {folder}/visitor.pub\nAllowUsers {user}\nPrintLastLog no\n\
         AuthenticationMethods publickey\nX11Forwarding yes\n{LOGINS}"
    );
    for line in block.lines().map(str::trim) {
        let line = match line.split(' ').next().unwrap() {
            "Match" => format!("Match User {user}"),
            "PasswordAuthentication" | "PermitEmptyPasswords" | "PubkeyAuthentication" => continue,
            "ForceCommand" => format!("ForceCommand exec /bin/sh {folder}/shell"),
            _ => line.to_owned(),
        };
        writeln!(text, "{line}").unwrap();
    }
    text
}

fn user() -> String {
    output_of(Command::new("id").arg("-un"))
}
