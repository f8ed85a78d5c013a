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

/// Where made puzzles come from: enough to make them again.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub seed: u64,
    /// The index of the first.
    pub start: u64,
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
        // clap lets these flags pass beside one that rules --output out.
        if self.output.is_none() && self.look != Look::default() {
            bail!(WrongCall("the flags for printing need --output".into()));
        }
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
        let is_png = path
            .extension()
            .is_some_and(|name| name.eq_ignore_ascii_case("png"));
        if look.dpi.is_some() && !is_png {
            bail!("--dpi is only for a .png file");
        }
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
    pub fn print(&self, items: Vec<Item>, origin: Option<Origin>) -> anyhow::Result<()> {
        let sheet = self.look.sheet(items, origin)?;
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
        if let [first, others @ ..] = staging::left_over(&self.path, &paths).as_slice() {
            let more = match others.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            say(format_args!(
                "warning: not from this run: {}{more}",
                first.display()
            ));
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
                use pencilmark::sudoku::print::Resolution;

                let resolution = self.look.dpi.map(Resolution::Dpi).unwrap_or_default();
                Box::new(pages.map(move |page| page.to_png(resolution)))
            }
        })
    }
}

type Files<'a> = Box<dyn ExactSizeIterator<Item = Result<Vec<u8>, PrintError>> + 'a>;
