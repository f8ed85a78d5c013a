//! A finished page or figure, in no format yet.

use alloc::string::String;
use alloc::vec::Vec;

use super::shape::Group;
use super::{Length, PrintError, svg};

/// A page of a [`Sheet`](super::Sheet) or a [`Figure`](super::Figure), laid out and ready to be
/// written in any format. The same drawing always gives the same bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    /// For the file's metadata and for screen readers.
    pub(super) title: String,
    pub(super) groups: Vec<Group>,
    #[cfg(feature = "fonts")]
    pub(super) font: Option<super::Font>,
}

impl Drawing {
    /// Its side across, margins included.
    pub fn width(&self) -> Length {
        Length::points(self.width)
    }

    /// Its side down, margins included.
    pub fn height(&self) -> Length {
        Length::points(self.height)
    }

    /// The drawing as an SVG document.
    ///
    /// Its text is shown in the viewer's fonts unless a font was chosen, whose outlines are then
    /// embedded.
    ///
    /// # Errors
    /// A font was chosen, and it lacks a character or is damaged.
    pub fn to_svg(&self) -> Result<String, PrintError> {
        #[cfg(feature = "fonts")]
        if let Some(font) = &self.font {
            return svg::with_outlines(self, font, None);
        }
        Ok(svg::with_viewer_fonts(self))
    }

    /// The drawing as a PDF of one page, with its fonts embedded.
    ///
    /// # Errors
    /// The font lacks a character or is damaged.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        super::pdf::write(&mut core::iter::once(self.clone()))
    }

    /// The drawing as a PNG, which is greyscale unless it shows a hint.
    ///
    /// # Errors
    /// The font lacks a character or is damaged, or the picture would have no pixels or more
    /// than 100 million.
    #[cfg(feature = "png")]
    pub fn to_png(&self, resolution: super::Resolution) -> Result<Vec<u8>, PrintError> {
        super::png::write(self, resolution)
    }
}
