//! The flags that send puzzles to paper, the check before any work, and the printing.

mod remedy;
mod staging;

use std::path::{Path, PathBuf};

use anyhow::bail;
use clap::ValueEnum;
use pencilmark::Grid;
use pencilmark::sudoku::print::{
    Answers, Entry, Length, Paper, PerPage, PrintError, Sheet, Symbols,
};

use super::{WrongCall, say};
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

const HEADING: &str = "Printing";

#[derive(Clone, Debug, clap::Args)]
#[group(requires = "output")]
#[command(about = None, long_about = None)]
struct Look {
    /// Puzzles on a page [default: to suit their size and number]
    #[arg(long, value_name = "1|2|4|6", value_parser = per_page, help_heading = HEADING)]
    per_page: Option<PerPage>,

    /// a3, a4, a5, letter, legal, or a size such as 6x9in or 120x180mm
    #[arg(long, value_name = "SIZE", default_value = "a4", help_heading = HEADING)]
    paper: Paper,

    /// Turn the paper on its side
    #[arg(long, help_heading = HEADING)]
    landscape: bool,

    /// White space on all sides, such as 10mm or 0.5in [default: 15mm on A4]
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    margin: Option<Length>,

    /// More margin on the bound side of each page
    #[arg(long, value_name = "LENGTH", help_heading = HEADING)]
    gutter: Option<Length>,

    /// The heading of each page of puzzles
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = HEADING)]
    title: Option<String>,

    /// Small print at the foot of each page, in place of the seed
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = HEADING)]
    footer: Option<String>,

    /// Upside down beneath each puzzle, on pages at the back, or nowhere
    #[arg(long, value_name = "WHERE", default_value = "inverted", help_heading = HEADING)]
    solutions: Solutions,

    /// The heading of the pages at the back [default: Solutions]
    #[arg(long, value_name = "TEXT", help_heading = HEADING)]
    solutions_title: Option<String>,

    /// How to write the digits past 9 [default: letters; in a killer, numbers]
    #[arg(long, value_name = "letters|numbers", value_parser = symbols, help_heading = HEADING)]
    symbols: Option<Symbols>,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1, help_heading = HEADING)]
    first_number: u32,

    /// Leave out the page numbers
    #[arg(long, help_heading = HEADING)]
    no_page_numbers: bool,

    /// A TrueType or OpenType font to embed [default: Noto Sans; in SVG, the viewer's]
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    font: Option<PathBuf>,

    /// Its bold partner, for the title and the givens
    #[arg(long, value_name = "FILE", requires = "font", help_heading = HEADING)]
    bold_font: Option<PathBuf>,

    /// Pixels to the inch in a PNG
    #[arg(long, value_name = "N", default_value_t = 300, help_heading = HEADING)]
    dpi: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Solutions {
    Inverted,
    Back,
    None,
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    let choices = [PerPage::One, PerPage::Two, PerPage::Four, PerPage::Six];
    let mut choices = choices.into_iter();
    let choice = choices.find(|&choice| text.parse() == Ok(choice as u8));
    choice.ok_or("a page holds 1, 2, 4 or 6 puzzles")
}

fn symbols(text: &str) -> Result<Symbols, &'static str> {
    match text {
        "letters" => Ok(Symbols::Letters),
        "numbers" => Ok(Symbols::Numbers),
        _ => Err("choose letters or numbers"),
    }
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
    #[cfg(feature = "fonts")]
    font: Option<pencilmark::sudoku::print::Font>,
}

impl Printer {
    fn new(path: &Path, look: &Look) -> anyhow::Result<Self> {
        let format = Format::of(path)?;
        if let Some(font) = look.font.as_ref().filter(|_| !cfg!(feature = "fonts")) {
            bail!(missing_feature(
                &format!("the font {}", font.display()),
                "fonts"
            ));
        }
        staging::check(path).map_err(|error| with_remedy(error, path))?;
        let printer = Self {
            path: path.into(),
            format,
            look: look.clone(),
            #[cfg(feature = "fonts")]
            font: look.load_font()?,
        };
        printer.rehearse()?;
        Ok(printer)
    }

    /// Whether solutions are printed at all.
    pub fn wants_solutions(&self) -> bool {
        self.look.solutions != Solutions::None
    }

    /// Writes the file or files, and names them on standard error. After a failure, the files
    /// that were there before are as they were.
    pub fn print(&self, entries: Vec<Entry>, seed: Option<u64>) -> anyhow::Result<()> {
        let sheet = self.sheet(entries, seed);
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
        let sheet = self.sheet(vec![Entry::new(puzzle).solution(solution)], None);
        match self.files(&sheet)?.find_map(Result::err) {
            Some(error @ PrintError::MissingGlyph { .. }) => bail!("{error}, with --font FILE"),
            Some(error) => Err(error.into()),
            None => Ok(()),
        }
    }

    fn sheet(&self, entries: Vec<Entry>, seed: Option<u64>) -> Sheet {
        let look = &self.look;
        let seed = seed.map(|seed| format!("Seed {seed}"));
        let mut sheet = Sheet::new(entries)
            .title(look.title.clone().unwrap_or_default())
            .footer(look.footer.clone().or(seed).unwrap_or_default())
            .paper(if look.landscape {
                look.paper.landscape()
            } else {
                look.paper
            })
            .gutter(look.gutter.unwrap_or_default())
            .first_number(look.first_number)
            .page_numbers(!look.no_page_numbers)
            .answers(match look.solutions {
                Solutions::Inverted => Answers::Inverted,
                Solutions::Back => Answers::Back,
                Solutions::None => Answers::None,
            });
        sheet = look.per_page.into_iter().fold(sheet, Sheet::per_page);
        sheet = look.symbols.into_iter().fold(sheet, Sheet::symbols);
        sheet = look.margin.into_iter().fold(sheet, Sheet::margin);
        sheet = look
            .solutions_title
            .iter()
            .fold(sheet, Sheet::answers_title);
        #[cfg(feature = "fonts")]
        let sheet = self.font.iter().cloned().fold(sheet, Sheet::font);
        sheet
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

#[cfg(feature = "fonts")]
impl Look {
    fn load_font(&self) -> anyhow::Result<Option<pencilmark::sudoku::print::Font>> {
        use anyhow::Context;

        let load = |path: &PathBuf| {
            let load = || anyhow::Ok(pencilmark::sudoku::print::Font::new(std::fs::read(path)?)?);
            load().with_context(|| format!("can't use the font {}", path.display()))
        };
        let regular = self.font.as_ref().map(load).transpose()?;
        let bold = self.bold_font.as_ref().map(load).transpose()?;
        Ok(regular.map(|font| {
            bold.into_iter()
                .fold(font, |font, bold| font.with_bold(bold))
        }))
    }
}
