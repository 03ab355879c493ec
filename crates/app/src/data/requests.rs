use crate::{
    Error,
    data::{DataError, DataStatus, Exported, Imported, Repair, Sheet},
};

use std::io;

requests! {
    type Error = Error<DataError>;

    /// Where the data is, and when it was last backed up.
    fn data_status(app) -> DataStatus { app.data().status()? }
    fn data_back_up(app) -> () { app.data().back_up()? }
    /// A repair that the player has yet to hear of.
    fn data_notice(app) -> Option<Repair> { app.data().notice()? }
    fn data_dismiss_notice(app) -> () { app.data().dismiss_notice()? }

    /// Asks where, then writes everything or one sheet. `null` if the player backs out.
    fn data_export(app, sheet: Option<Sheet>) -> Option<Exported> {
        let mut outcome = None;
        let mut write = |file: &mut dyn io::Write| {
            let written = outcome.insert(match sheet {
                Some(sheet) => app.data().export_sheet(sheet, file),
                None => app.data().export(file),
            });
            written.as_ref().map(drop).map_err(|_| io::ErrorKind::Other.into())
        };
        let saved = app.platform.save_file(&app.data().file_name(sheet), &mut write).await;
        // The export's own error says more than the shell's.
        let exported = outcome.transpose()?;
        if saved? { exported } else { None }
    }
    /// Asks for a file, then merges it. `null` if the player backs out.
    fn data_import(app) -> Option<Imported> {
        let mut outcome = None;
        app.platform.open_file(&mut |file, size| outcome = Some(app.data().import(file, size))).await?;
        match outcome.transpose()? {
            Some((imported, lists)) => Some(Imported { lists: app.data().keep_lists(lists).await?, ..imported }),
            None => None,
        }
    }
    /// Adds the games that the last import left out because they had been deleted here.
    fn data_bring_back(app) -> Imported { app.data().bring_back()? }
    fn data_cancel(app) -> () {
        app.data().cancel();
    }
}
