//! Each server's settings, in memory, since every message is read against them.

use std::sync::Arc;

use dashmap::DashMap;

use crate::{
    ids::{Place, ServerId},
    settings::{HouseRules, ServerSettings, Settings, SettingsChange},
    store::Gone,
};

pub(super) struct ServerRules {
    /// The settings of the servers that have changed any.
    changed: DashMap<ServerId, Arc<ServerSettings>>,
    unchanged: Arc<ServerSettings>,
    defaults: Arc<HouseRules>,
}

impl ServerRules {
    pub fn new(
        stored: impl IntoIterator<Item = (ServerId, ServerSettings)>,
        settings: &Settings,
    ) -> Self {
        let changed = stored.into_iter().map(|(server, own)| (server, Arc::new(own))).collect();
        Self { changed, unchanged: Arc::default(), defaults: Arc::clone(&settings.house) }
    }

    pub fn server(&self, place: Place) -> Arc<ServerSettings> {
        let changed = place.server.and_then(|server| self.changed.get(&server));
        Arc::clone(changed.as_deref().unwrap_or(&self.unchanged))
    }

    pub fn house(&self, place: Place) -> Arc<HouseRules> {
        self.server(place).in_channel(place.home(), &self.defaults)
    }

    pub fn apply(&self, server: ServerId, change: &SettingsChange) {
        Arc::make_mut(&mut self.changed.entry(server).or_default()).apply(change);
    }

    pub fn clear(&self, gone: Gone) {
        match gone {
            Gone::Server(server) => {
                self.changed.remove(&server);
            }
            Gone::Channel(place) => {
                if let Some(mut own) = place.server.and_then(|id| self.changed.get_mut(&id)) {
                    Arc::make_mut(&mut own).apply(&SettingsChange::reset_of(place.channel));
                }
            }
        }
    }
}
