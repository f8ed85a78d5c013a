//! Writes files so that a failed run leaves the old ones whole: each is written under a passing
//! name beside its place, and all are renamed once the last is complete.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Files that are written but not yet in place. They are removed if this is dropped.
#[derive(Default)]
pub struct Staging {
    /// The passing name and the final one.
    files: Vec<(PathBuf, PathBuf)>,
}

impl Staging {
    /// Writes what [`commit`](Self::commit) will put at `path`.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        self.try_write(path, bytes)
            .with_context(|| cannot_write(path))
    }

    fn try_write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // A link stays a link, and the file behind it is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let permissions = replaceable(&target)?;
        let passing = format!(".pencilmark-{:016x}.tmp", rand::random::<u64>());
        let passing = target.with_file_name(passing);
        let mut file = File::create_new(&passing)?;
        self.files.push((passing, target));
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
            // Or a power cut might leave neither the old file nor the new.
            file.sync_all()?;
        }
        Ok(())
    }

    /// Puts all files in place.
    pub fn commit(mut self) -> anyhow::Result<()> {
        while let Some((passing, target)) = self.files.last() {
            fs::rename(passing, target).with_context(|| cannot_write(target))?;
            self.files.pop();
        }
        Ok(())
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        for (passing, _) in &self.files {
            let _ = fs::remove_file(passing);
        }
    }
}

/// Finds out whether `path` can be written, and changes nothing.
pub fn check(path: &Path) -> anyhow::Result<()> {
    Staging::default().write(path, &[])
}

/// `path` itself for one file, or else `name-01.svg` and so on, padded so that they sort.
pub fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    if count == 1 {
        return vec![path.into()];
    }
    let digits = count.to_string().len();
    let name = |number| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    (1..=count).map(name).collect()
}

/// The files that an earlier run to `path` may have left, as they are not among those `written`.
pub fn left_over(path: &Path, written: &[PathBuf]) -> Vec<PathBuf> {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    let is_page = |other: &PathBuf| {
        let name = other.file_stem().unwrap_or_default().as_encoded_bytes();
        let is_numbered = match name.strip_prefix(stem) {
            Some([b'-', number @ ..]) => {
                !number.is_empty() && number.iter().all(u8::is_ascii_digit)
            }
            _ => false,
        };
        other == path || (is_numbered && other.extension() == path.extension())
    };
    let folder = fs::read_dir(path.with_file_name(".")).into_iter().flatten();
    let files = folder
        .flatten()
        .map(|file| path.with_file_name(file.file_name()));
    let mut pages: BTreeSet<_> = files.filter(is_page).collect();
    for page in written {
        pages.remove(page);
    }
    pages.into_iter().collect()
}

/// The permissions of the file at `path`, if there is one and it may be replaced.
fn replaceable(path: &Path) -> io::Result<Option<fs::Permissions>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(old) => Ok(Some(old.permissions())),
    }
}

fn cannot_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
