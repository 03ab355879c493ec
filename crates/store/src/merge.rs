//! How a copy of a game joins those that are here. No move is lost, and neither the order of the
//! copies nor a repeat makes a difference.
//!
//! Copies that began under one id are compared by their [paths](Path). One that leads to another
//! adds nothing. Two that part ways are both kept, and both get new ids, so that the old one can
//! never mean a game that its holder hasn't seen.

use adjoin_game::GameId;
use rusqlite::params;

use crate::{Db, Fork, GameCopy, GameKey, StoreError, games::game_id, paths::Path};

/// Each copy is compared with every other of its game.
pub const MOST_FORKS: usize = 100;

/// What to do with a copy of a game that was deleted here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deleted {
    LeaveOut,
    BringBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Added,
    /// Added beside a copy that was played on differently.
    Forked,
    /// It carries on from the one here.
    Updated,
    /// The one here has all of its moves.
    Known,
    /// It was deleted here.
    LeftOut,
    /// Its game is here in [`MOST_FORKS`] versions already.
    TooManyForks,
}

/// A copy of the same game that is here.
struct Relative<'a> {
    key: GameKey<'a>,
    game: GameCopy,
    path: Path,
}

impl GameCopy {
    fn depth(&self) -> u32 {
        self.fork.map_or(0, |fork| fork.depth)
    }

    /// Of two copies with the same moves, every device keeps the one that this ranks higher: one
    /// with a player's name, then the one whose clock has run longer.
    fn rank(&self) -> impl Ord {
        let (opening, entries) = (self.opening_as(GameId(0)), &self.entries);
        let reach = (opening.len(), self.times.elapsed_ms, entries.len());
        (reach, self.times, opening, entries)
    }
}

impl<'a> Db<'a> {
    /// If `game` is stored, as opposed to one here standing for it, its key and id come back too.
    /// It has no results yet.
    pub fn merge_game(
        self,
        game: &GameCopy,
        deleted: Deleted,
    ) -> Result<(Merged, Option<(GameKey<'a>, GameId)>), StoreError> {
        let path = Path::of(game);
        let (origin, mut depth) = self.origin_of(game, &path)?;
        let mut relatives = self.relatives(origin)?;
        let is_known = relatives.iter().any(|here| path.leads_to(&here.path));

        if !is_known {
            let (same, others): (Vec<_>, Vec<_>) = (self.deleted_paths(origin)?.into_iter())
                .partition(|(_, gone)| path.leads_to(gone));
            if !same.is_empty() && deleted == Deleted::LeaveOut {
                return Ok((Merged::LeftOut, None));
            } else if relatives.len() >= MOST_FORKS {
                return Ok((Merged::TooManyForks, None));
            }
            for (id, _) in same {
                self.forget_deletion(&id)?;
            }
            let apart = others.iter().map(|(_, gone)| path.depth_apart_from(gone));
            depth = apart.fold(depth, u32::max);
        }

        let replaced = relatives.iter().position(|here| {
            here.path.leads_to(&path) && (here.path != path || game.rank() > here.game.rank())
        });
        let replaced = replaced.map(|at| relatives.remove(at));
        for here in &relatives {
            if path.leads_to(&here.path) {
                self.deepen(here, origin, depth)?;
            } else if !is_known {
                let apart = path.depth_apart_from(&here.path);
                self.deepen(here, origin, apart)?;
                depth = depth.max(apart);
            }
        }

        let merged = match &replaced {
            _ if is_known => Merged::Known,
            Some(_) => Merged::Updated,
            None if relatives.is_empty() => Merged::Added,
            None => Merged::Forked,
        };
        if let Some(here) = &replaced {
            depth = depth.max(here.game.depth());
            self.discard_game(here.key, here.game.id)?;
        } else if is_known {
            return Ok((merged, None));
        }
        let (id, fork) = self.free_id(&path, origin, depth)?;
        let (key, _) = self.add_game(&GameCopy {
            id,
            fork,
            opening: game.opening_as(id),
            ..game.clone()
        })?;
        if let Some(here) = replaced {
            self.move_references(here.game.id, id)?;
        }
        Ok((merged, Some((key, id))))
    }

    /// Whether `game` is here exactly as it is, which takes no reading of its moves.
    pub fn has_copy(self, game: &GameCopy) -> Result<bool, StoreError> {
        Ok(self.find_any_game(game.id)?.is_some_and(|(_, here)| {
            let times = (here.started_at, here.played_at, here.elapsed_ms);
            let own = game.times;
            here.revision == game.revision()
                && times == (own.started_at, own.played_at, own.elapsed_ms)
        }))
    }

    /// Removes a game that a better copy replaces, which is no deletion.
    pub fn discard_game(self, key: GameKey<'a>, id: GameId) -> Result<(), StoreError> {
        self.delete_game(key)?;
        self.forget_deletion(&id.to_string())
    }

    /// Repeats a deletion that another database remembers.
    pub(crate) fn merge_deletion(
        self,
        id: GameId,
        origin: GameId,
        path: &Path,
    ) -> Result<(), StoreError> {
        for here in self.relatives(origin)? {
            if here.path.leads_to(path) {
                self.discard_game(here.key, here.game.id)?;
            }
        }
        let sql = "REPLACE INTO deleted_games VALUES (?1, ?2, ?3)";
        let row = params![id.to_string(), origin.to_string(), path.0];
        self.execute(sql, row)
    }

    /// Whether a game that began as `origin` is here, or was deleted here.
    pub(crate) fn knows_origin(self, origin: &str) -> Result<bool, StoreError> {
        let sql = "SELECT 1 FROM games WHERE id = ?1 OR origin = ?1
                   UNION ALL SELECT 1 FROM deleted_games WHERE origin = ?1";
        Ok(self.row(sql, [origin], |_| Ok(()))?.is_some())
    }

    /// A claim to be a fork counts only if the id bears it out. The first release passes forks on
    /// without it, so the claim of the game here with that id is tried too.
    fn origin_of(self, game: &GameCopy, path: &Path) -> Result<(GameId, u32), StoreError> {
        let sql = "SELECT origin, depth FROM games WHERE id = ?1 AND depth > 0";
        let here = self.row(sql, [game.id.to_string()], |row| {
            Ok((game_id(row, 0)?, row.get(1)?))
        })?;
        let claim = game.fork.map(|fork| (fork.origin, fork.depth));
        let mut claims = claim.into_iter().chain(here);
        let proven = claims.find(|&(origin, depth)| path.id(origin, depth) == game.id);
        Ok(proven.unwrap_or((game.id, 0)))
    }

    fn relatives(self, origin: GameId) -> Result<Vec<Relative<'a>>, StoreError> {
        let sql = "SELECT key FROM games WHERE id = ?1 AND origin IS NULL OR origin = ?1";
        let keys = self.rows(sql, [origin.to_string()], |row| {
            row.get(0).map(GameKey::new)
        })?;
        let relative = |key| {
            let game = self.game_copy(key)?;
            let path = Path::of(&game);
            Ok(Relative { key, game, path })
        };
        keys.into_iter().map(relative).collect()
    }

    fn deleted_paths(self, origin: GameId) -> Result<Vec<(String, Path)>, StoreError> {
        let sql = "SELECT id, path FROM deleted_games WHERE origin = ?1";
        self.rows(sql, [origin.to_string()], |row| {
            Ok((row.get(0)?, Path(row.get(1)?)))
        })
    }

    fn forget_deletion(self, id: &str) -> Result<(), StoreError> {
        let sql = "DELETE FROM deleted_games WHERE id = ?1";
        self.execute(sql, [id])
    }

    /// Gives a game here the id that `depth` steps make, unless its own is made from as many.
    fn deepen(self, here: &Relative<'a>, origin: GameId, depth: u32) -> Result<(), StoreError> {
        if depth <= here.game.depth() {
            return Ok(());
        }
        let (id, fork) = self.free_id(&here.path, origin, depth)?;
        let depth = fork.map(|fork| fork.depth);
        self.set_opening_json(here.key, &here.game.opening_as(id))?;
        self.change_game(
            here.key,
            "id = ?2, origin = ?3, depth = ?4",
            params![here.key.0, id.to_string(), origin.to_string(), depth],
        )?;
        self.move_references(here.game.id, id)
    }

    /// The id at `depth`, or deeper if a game that isn't known to be related has that one.
    fn free_id(
        self,
        path: &Path,
        origin: GameId,
        mut depth: u32,
    ) -> Result<(GameId, Option<Fork>), StoreError> {
        while self.find_any_game(path.id(origin, depth))?.is_some() {
            depth = depth.wrapping_add(1);
        }
        let fork = (depth > 0).then_some(Fork { origin, depth });
        Ok((path.id(origin, depth), fork))
    }

    /// For the tables that outlive a game, and so know it by its id.
    fn move_references(self, from: GameId, to: GameId) -> Result<(), StoreError> {
        for table in ["words_days", "online_submissions"] {
            if from != to {
                let sql = format!("UPDATE OR REPLACE {table} SET game_id = ?2 WHERE game_id = ?1");
                self.execute(&sql, [from.to_string(), to.to_string()])?;
            }
        }
        Ok(())
    }
}
