use adjoin_letters::PackId;

use super::{
    ListError, OwnList,
    import::{ListReport, NewList},
    sharing::{ListBoard, SharedList},
};
use crate::Error;

// `packs_list` lists them and `packs_remove` removes one, as they do any pack.
requests! {
    type Error = Error<ListError>;

    fn words_list_add(app, list: NewList) -> ListReport { app.lists().add(list).await? }
    fn words_list(app, id: PackId) -> OwnList { app.lists().get(id)? }
    /// Boards that between them hide every word of a short list. Each `round` has others.
    fn words_list_boards(app, id: PackId, round: u32) -> Vec<ListBoard> {
        app.lists().boards(id, round).await?
    }
    /// Reads the list's code in `text`. With `keep`, the list joins the player's own.
    fn words_list_follow(app, text: String, keep: bool) -> SharedList {
        app.lists().follow(&text, keep).await?
    }
}
