use reversi_saved::{GameId, SavedGame, Stored, Time, tags};

use crate::{Hall, Result, rows::ALL};

/// How long a deleted game can be put back.
const KEPT_AFTER_DELETING: Time = 30 * 24 * 60 * 60 * 1000;

impl Hall {
    /// False if there is no such game.
    pub(crate) async fn edit_game(&self, id: GameId, edit: impl FnOnce(&mut SavedGame)) -> Result<bool> {
        let Some(mut saved) = self.get(&id.to_string()).await? else { return Ok(false) };
        edit(&mut saved);
        self.put(saved).await.map(|()| true)
    }

    /// Takes a game off the shelf, and off any board that has it out. False if it is gone for good.
    pub async fn delete_game(&self, id: GameId) -> Result<bool> {
        self.drop_expired().await?;
        self.edit_game(id, |saved| saved.deleted = saved.deleted.or(Some(self.now))).await
    }

    /// False if it is gone for good.
    pub async fn put_back(&self, id: GameId) -> Result<bool> {
        self.edit_game(id, |saved| saved.deleted = None).await
    }

    /// Removes the games that can no longer be put back.
    pub async fn drop_expired(&self) -> Result<()> {
        self.drop_after(&tags::dated(self.now.saturating_sub(KEPT_AFTER_DELETING + 1), 0)).await
    }

    /// Removes every deleted game for good.
    pub async fn drop_deleted(&self) -> Result<()> {
        self.drop_after("").await
    }

    async fn drop_after(&self, after: &str) -> Result<()> {
        for kept in self.kept_tagged::<SavedGame>(tags::DELETED, after, ALL).await? {
            self.keep_club_result(&kept).await?;
            self.remove::<SavedGame>(&kept.id()).await?;
        }
        Ok(())
    }
}
