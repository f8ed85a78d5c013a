//! The flags that send puzzles to paper, the check before any work, and the printing.

mod look;
mod remedy;
mod staging;

use std::path::{Path, PathBuf};

use anyhow::bail;
use pencilmark::Grid;
use pencilmark::sudoku::print::{Item, PrintError, Sheet};

use super::{WrongCall, say};
use look::{HEADING, Look};
use remedy::{command_line, missing_feature, with_remedy};
use staging::Staging;

/// The flags for printing.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct SheetArgs {
    /// Print to an .svg, .pdf or .png file; several pages of SVG or PNG become numbered files
    #[arg(short, long, value_name = "FILE", help_heading = HEADING)]
    output: Option<PathBuf>,

    #[command(flatten)]
    look: Look,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Svg,
    #[cfg(feature = "pdf")]
    Pdf,
    #[cfg(feature = "png")]
    Png,
}

impl Format {
    fn of(path: &Path) -> anyhow::Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("svg") => Ok(Self::Svg),
            #[cfg(feature = "pdf")]
            Some("pdf") => Ok(Self::Pdf),
            #[cfg(feature = "png")]
            Some("png") => Ok(Self::Png),
            Some(name) if ["pdf", "png"].contains(&name) => {
                bail!(missing_feature(&format!("a .{name} file"), name))
            }
            _ => bail!(
                "can't tell the format of {}; end its name with .svg, .pdf or .png, as in:\n  {}",
                path.display(),
                command_line(&[], Some(&path.with_extension("svg"))),
            ),
        }
    }
}

impl SheetArgs {
    /// The printer that `--output` asks for, once it is known that the call can work.
    pub fn prepare(&self) -> anyhow::Result<Option<Printer>> {
        let printer = self
            .output
            .as_ref()
            .map(|path| Printer::new(path, &self.look));
        Ok(printer
            .transpose()
            .map_err(|error| WrongCall(format!("{error:#}")))?)
    }
}

/// Writes puzzles to the file that was asked for.
pub struct Printer {
    path: PathBuf,
    format: Format,
    look: Look,
}

impl Printer {
    fn new(path: &Path, look: &Look) -> anyhow::Result<Self> {
        let format = Format::of(path)?;
        staging::check(path).map_err(|error| with_remedy(error, path))?;
        let printer = Self {
            path: path.into(),
            format,
            look: look.clone(),
        };
        printer.rehearse()?;
        Ok(printer)
    }

    /// Whether solutions are printed at all.
    pub fn wants_solutions(&self) -> bool {
        self.look.wants_solutions()
    }

    /// Writes the file or files, and names them on standard error. After a failure, the files
    /// that were there before are as they were.
    pub fn print(&self, items: Vec<Item>, seed: Option<u64>) -> anyhow::Result<()> {
        let sheet = self.look.sheet(items, seed)?;
        let mut staging = Staging::default();
        let files = self.files(&sheet)?;
        let paths = staging::numbered(&self.path, files.len());
        for (path, bytes) in paths.iter().zip(files) {
            staging.write(path, &bytes?)?;
        }
        staging.commit()?;
        match paths.as_slice() {
            [first, .., last] => {
                let (count, first, last) = (paths.len(), first.display(), last.display());
                say(format_args!("Wrote {count} pages, {first} to {last}"));
            }
            _ => say(format_args!("Wrote {}", self.path.display())),
        }
        Ok(())
    }

    /// Prints a stand-in to memory, which finds a title that the font lacks, margins that leave
    /// no room and the like.
    fn rehearse(&self) -> anyhow::Result<()> {
        let puzzle = Grid::empty(pencilmark::sudoku::Layout::sized(4)?);
        let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
        let solution = Grid::from_values(puzzle.layout().clone(), &solution)?;
        let item = Item::new(&puzzle).solution(solution);
        let sheet = self.look.sheet(vec![item], None)?;
        match self.files(&sheet)?.find_map(Result::err) {
            Some(error @ PrintError::MissingGlyph { .. }) => bail!("{error}, with --font FILE"),
            Some(error) => Err(error.into()),
            None => Ok(()),
        }
    }

    /// The bytes of each file, made when they are asked for.
    fn files<'a>(&self, sheet: &'a Sheet) -> Result<Files<'a>, PrintError> {
        let pages = sheet.pages()?;
        Ok(match self.format {
            Format::Svg => Box::new(pages.map(|page| page.to_svg().map(Vec::from))),
            #[cfg(feature = "pdf")]
            Format::Pdf => Box::new(std::iter::once(sheet.to_pdf())),
            #[cfg(feature = "png")]
            Format::Png => {
                let resolution = pencilmark::sudoku::print::Resolution::Dpi(self.look.dpi);
                Box::new(pages.map(move |page| page.to_png(resolution)))
            }
        })
    }
}

type Files<'a> = Box<dyn ExactSizeIterator<Item = Result<Vec<u8>, PrintError>> + 'a>;
