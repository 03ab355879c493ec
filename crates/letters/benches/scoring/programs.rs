//! The contestants that run as programs of their own.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use crate::Outcome;

pub struct Program(PathBuf);

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Program {
    pub fn from_c(source: &Path) -> Outcome<Self> {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline");
        let mut cc = Command::new("cc");
        output(
            cc.args(["-O3", "-march=native", "-o"])
                .args([&program, source]),
        )?;
        Ok(Self(program))
    }

    /// This benchmark, built as the browser's core is.
    pub fn for_wasm() -> Outcome<Self> {
        Self::cross_built(&["--target=wasm32-wasip1", "--profile=wasm"])
    }

    pub fn for_arm() -> Outcome<Self> {
        let linker = "--config=target.aarch64-unknown-linux-gnu.linker='aarch64-linux-gnu-gcc'";
        Self::cross_built(&["--target=aarch64-unknown-linux-gnu", "--release", linker])
    }

    fn cross_built(options: &[&str]) -> Outcome<Self> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--package=adjoin-letters", "--bench=scoring"]);
        cargo.arg("--message-format=json-render-diagnostics");
        let messages = output(cargo.args(options).stderr(Stdio::inherit()))?;
        let program = messages.lines().rev().find_map(|line| {
            let message: serde_json::Value = serde_json::from_str(line).ok()?;
            message["executable"].as_str().map(PathBuf::from)
        });
        Ok(Self(program.ok_or("Cargo named no program")?))
    }

    /// The baseline prints its answers, and ends standard error with ": RATE a second".
    pub fn baseline_rate(&self, list: &Path, boards: &Path, answers: &str) -> Outcome<f64> {
        let output = Command::new(&self.0).args([list, boards]).output()?;
        if !String::from_utf8(output.stdout)?
            .lines()
            .eq(answers.lines())
        {
            return Err("the baseline's answers differ from the file's".into());
        }
        let report = String::from_utf8(output.stderr)?;
        let rate = report.split_whitespace().nth_back(2);
        Ok(rate.ok_or("the baseline gave no rate")?.parse()?)
    }

    pub fn wasm_rate(&self, list: &Path, boards: &Path) -> Outcome<f64> {
        let mut node = Command::new("node");
        node.arg(workspace().join("scripts/run-wasi.js"));
        node.arg(&self.0).args(["--alone", "rate"]);
        node.args([list.canonicalize()?, boards.canonicalize()?]);
        Ok(output(&mut node)?.trim().parse()?)
    }

    /// How many instructions an arm64 program runs, from QEMU's log of each block that it translates
    /// and each that it enters.
    pub fn instructions(&self, args: &[&str]) -> Outcome<usize> {
        let mut qemu = Command::new("qemu-aarch64");
        qemu.args(["-L", "/usr/aarch64-linux-gnu", "-d", "in_asm,exec,nochain"]);
        qemu.arg(&self.0).args(args).stderr(Stdio::piped());
        let mut qemu = (qemu.spawn()).map_err(|error| format!("qemu-aarch64: {error}"))?;
        let (mut sizes, mut translated, mut total) = (HashMap::new(), 0, 0);
        for line in BufReader::new(qemu.stderr.take().ok_or("no log")?).lines() {
            let line = line?;
            if line.starts_with("0x") {
                translated += 1;
            } else if let Some(entered) = line.strip_prefix("Trace ") {
                if translated > 0 {
                    sizes.insert(entered.to_owned(), std::mem::take(&mut translated));
                }
                total += sizes.get(entered).ok_or("QEMU listed no instructions")?;
            }
        }
        if !qemu.wait()?.success() {
            return Err("on arm64, the scorer failed or its answers differ".into());
        }
        Ok(total)
    }
}

fn output(command: &mut Command) -> Outcome<String> {
    let name = command.get_program().display().to_string();
    let output = (command.output()).map_err(|error| format!("{name}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed. {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
