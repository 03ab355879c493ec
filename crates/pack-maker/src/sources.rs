//! Fetches the packages in `sources.toml` with their registries' own clients, and unpacks them.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use adjoin_letters::Credit;
use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use flate2::read::GzDecoder;
use serde::Deserialize;
use sha2::{Digest, Sha256};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Source {
    registry: Registry,
    version: String,
    sha256: String,
    /// In SPDX's terms. Where there is a choice, it is the one taken.
    licence: String,
    /// Of the people who made the data.
    url: String,
    /// The package's file of copyright notices.
    notice: Option<String>,
    /// The notice itself, where no file has it alone.
    copyright: Option<String>,
    /// Its Hunspell files, less `.aff` and `.dic`.
    hunspell: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Registry {
    Npm,
    Pypi,
    Debian,
}

pub struct Sources {
    pinned: BTreeMap<String, Source>,
    cache: PathBuf,
}

/// What a program prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = (command.output()).with_context(|| format!("{program} did not start"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed: {complaint}");
    Ok(output.stdout)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

fn decode(bytes: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode(bytes).0.into_owned()
}

impl Registry {
    fn download(self, name: &str, version: &str) -> Command {
        let (program, args) = match self {
            Self::Npm => (NPM, format!("pack --silent {name}@{version}")),
            Self::Pypi => (
                PYTHON,
                format!("-m pip download --quiet --no-deps --only-binary :all: {name}=={version}"),
            ),
            Self::Debian => ("apt-get", format!("download {name}={version}")),
        };
        let mut command = Command::new(program);
        command.args(args.split(' '));
        command
    }

    /// Into `package`, in `folder`.
    fn unpack(self, archive: &Path, folder: &Path) -> Result<()> {
        let (program, args): (_, &[_]) = match self {
            Self::Npm => {
                let tar = GzDecoder::new(fs::File::open(archive)?);
                return Ok(tar::Archive::new(tar).unpack(folder)?);
            }
            Self::Pypi => (PYTHON, &["-m", "zipfile", "--extract"]),
            Self::Debian => ("dpkg-deb", &["--extract"]),
        };
        let into = folder.join("package");
        output(Command::new(program).args(args).arg(archive).arg(into)).map(drop)
    }
}

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

impl Sources {
    pub fn read(pins: &Path, cache: PathBuf) -> Result<Self> {
        let pinned = toml::from_str(&decode(&read(pins)?, UTF_8))?;
        Ok(Self { pinned, cache })
    }

    fn get(&self, name: &str) -> Result<&Source> {
        (self.pinned.get(name)).with_context(|| format!("{name} is not in sources.toml"))
    }

    /// Where a package's files are. It is fetched the first time.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let source = self.get(name)?;
        let folder = self.cache.join(format!("{name}-{:.12}", source.sha256));
        if !folder.exists() {
            let scratch = self.cache.join(format!("fetching-{}", std::process::id()));
            fs::create_dir_all(&scratch)?;
            let fetched = source.fetch(name, &scratch, &folder);
            fs::remove_dir_all(&scratch)?;
            fetched.with_context(|| format!("can't fetch {name} {}", source.version))?;
        }
        Ok(folder)
    }

    pub fn text(&self, name: &str, file: &str) -> Result<String> {
        Ok(decode(&read(&self.folder(name)?.join(file))?, UTF_8))
    }

    /// Its `.aff` and `.dic`, if it is a Hunspell dictionary.
    pub fn hunspell(&self, name: &str) -> Result<Option<[String; 2]>> {
        let Some(path) = &self.get(name)?.hunspell else {
            return Ok(None);
        };
        let path = self.folder(name)?.join(path);
        let files = [
            read(&path.with_extension("aff"))?,
            read(&path.with_extension("dic"))?,
        ];
        let mut lines = files[0].split(|&byte| byte == b'\n');
        let named = lines.find_map(|line| Encoding::for_label(line.strip_prefix(b"SET ")?));
        Ok(Some(
            files.map(|bytes| decode(&bytes, named.unwrap_or(UTF_8))),
        ))
    }

    pub fn credit(&self, name: &str) -> Result<Credit> {
        let source = self.get(name)?;
        Ok(Credit {
            name: name.into(),
            version: source.version.clone(),
            url: source.url.clone(),
            licence: source.licence.clone(),
        })
    }

    pub fn notice(&self, name: &str) -> Result<String> {
        let source = self.get(name)?;
        match &source.notice {
            Some(file) => self.text(name, file),
            None => (source.copyright.clone()).with_context(|| format!("{name} has no notice")),
        }
    }
}

impl Source {
    /// `folder` appears whole or not at all.
    fn fetch(&self, name: &str, scratch: &Path, folder: &Path) -> Result<()> {
        let mut download = self.registry.download(name, &self.version);
        output(download.current_dir(scratch))?;
        let archive = fs::read_dir(scratch)?
            .next()
            .context("nothing came")??
            .path();
        let digest = Sha256::digest(fs::read(&archive)?);
        let found: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        ensure!(
            found == self.sha256,
            "its SHA-256 is {found}, not the pinned one"
        );
        self.registry.unpack(&archive, scratch)?;
        match fs::rename(scratch.join("package"), folder) {
            // Another run got there first.
            Err(_) if folder.exists() => Ok(()),
            renamed => Ok(renamed?),
        }
    }
}
