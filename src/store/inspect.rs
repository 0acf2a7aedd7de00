//! Reads every table, for `nimbot doctor`.

use super::{
    Result, Store,
    damage::Damage,
    engine::{Access, Db, Row, sql},
    tables,
};

impl Store {
    /// Reads everything that is stored, and lists what cannot be read.
    pub async fn damaged(&self) -> Result<Vec<Damage>> {
        let find = |db: &mut Db| {
            let mut found = Vec::new();
            for table in tables::all() {
                found.extend(table.rows.damaged(db)?);
            }
            found.extend(db.all(sql!("SELECT * FROM damaged_rows"), moved)?);
            Ok(found)
        };
        self.threads.call(Access::LongRead, find).await
    }
}

fn moved(row: &Row) -> Result<Damage> {
    let problem = format!("{} (now in damaged_rows)", row.get::<String>("problem")?);
    Ok(Damage { table: row.get("source")?, key: row.get("row_key")?, problem })
}
