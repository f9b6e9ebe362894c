//! A running process, as `/proc` shows it.

use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

#[derive(Clone, Copy, Debug)]
pub struct Process(pub u32);

impl Process {
    pub fn signal(self, signal: Signal) {
        _ = kill_process(Pid::from_raw(self.0 as i32).unwrap(), signal);
    }

    fn status(self, name: &str) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0)).ok()?;
        let value = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
        Some(value.split_whitespace().next()?.to_owned())
    }

    /// A line of its status, such as `Threads` or `VmHWM`, which is in KiB.
    pub fn figure(self, name: &str) -> u64 {
        self.status(name).unwrap().parse().unwrap()
    }

    pub fn is_alive(self) -> bool {
        self.status("State").is_some_and(|state| state != "Z")
    }

    pub fn is_stopped(self) -> bool {
        self.status("State").is_some_and(|state| state == "T")
    }

    /// Whether it sleeps in a system call on descriptor 1.
    pub fn is_stuck_writing(self) -> bool {
        let call = fs::read_to_string(format!("/proc/{}/syscall", self.0)).unwrap();
        self.activity().is_some() && call.split(' ').nth(1) == Some("0x1")
    }

    /// Waits for it to end.
    pub fn ends_soon(self) -> bool {
        (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            !self.is_alive()
        })
    }

    /// Changes whenever a thread wakes or runs. None unless all are asleep.
    pub fn activity(self) -> Option<Vec<String>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.0)).ok()?;
        threads
            .map(|entry| {
                let thread = Self(entry.ok()?.file_name().to_str()?.parse().ok()?);
                thread.status("State").filter(|state| state == "S")?;
                thread.status("voluntary_ctxt_switches")
            })
            .collect()
    }

    /// It, and all that descend from it.
    pub fn family(self) -> Vec<Self> {
        let parent = self.0.to_string();
        let everyone = fs::read_dir("/proc")
            .unwrap()
            .filter_map(|entry| Some(Self(entry.ok()?.file_name().to_str()?.parse().ok()?)));
        let children = everyone.filter(|other| other.status("PPid").as_ref() == Some(&parent));
        std::iter::once(self).chain(children.flat_map(Self::family)).collect()
    }

    /// The member of its family that is the program under test.
    pub fn knights(self) -> Self {
        let is_it = |process: &Self| process.status("Name").is_some_and(|name| name == "knights");
        self.family().into_iter().find(is_it).expect("the program should be running")
    }
}
