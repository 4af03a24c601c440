//! Saving a win as a picture.

use std::path::PathBuf;

use accordion_session::words::Prose;
use accordion_session::{View, say};

use crate::failure::printable;
use crate::store::Saver;
use crate::whole_file;

/// Writes the picture in the working directory, under a name that only this game has, and says
/// where it is.
pub fn save_picture(saver: &mut Saver, view: &View) -> Result<Prose, Prose> {
    if !view.outcome.as_ref().is_some_and(|outcome| outcome.won) {
        return Err(say!("picture-needs-win"));
    }
    let record = saver.attempt(|store| store.game(&view.game)).flatten();
    let picture = record.and_then(|it| it.picture()).ok_or_else(|| say!("picture-needs-record"))?;
    let name = PathBuf::from(format!("accordion-{}.svg", view.game));
    let path = std::path::absolute(&name).unwrap_or(name);
    let file = printable(&path.to_string_lossy());
    match whole_file::write(&path, |out| Ok(out.write_all(picture.as_bytes())?)) {
        Ok(()) => Ok(say!("picture-saved", file = file)),
        Err(error) => Err(say!("picture-not-saved", file = file, cause = error.to_string())),
    }
}
