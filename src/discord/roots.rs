//! The system's root certificates, which requests and the socket trust beside the built-in ones.
//!
//! twilight loads them by itself, and panics on one that rustls cannot parse. All that can steer it
//! is `SSL_CERT_FILE`, so where there is such a root, that is made to name a file of the others.

use std::{env, io::Write, path::Path};

use anyhow::{Context, bail};
use base64::{Engine, prelude::BASE64_STANDARD};
use rustls::{RootCertStore, pki_types::CertificateDer};
use tempfile::{NamedTempFile, TempPath};

/// The roots can be loaded for as long as this is kept.
pub(crate) struct Roots {
    skipped: usize,
    _usable: Option<TempPath>,
}

impl Roots {
    /// This may change the process's variables, so it has to come before any other thread starts.
    pub fn prepare() -> anyhow::Result<Self> {
        let found = rustls_native_certs::load_native_certs();
        let is_usable = |root: &CertificateDer| RootCertStore::empty().add(root.clone()).is_ok();
        let (usable, unusable): (Vec<_>, Vec<_>) = found.certs.into_iter().partition(is_usable);
        if usable.is_empty() && env::var_os("SSL_CERT_FILE").is_some_and(|file| !file.is_empty()) {
            let cause = found.errors.first().map(|error| format!(" ({error})")).unwrap_or_default();
            bail!(
                "SSL_CERT_FILE has to name a file of certificates in PEM form, and none can be read there{cause}"
            );
        }
        if unusable.is_empty() {
            return Ok(Self { skipped: 0, _usable: None });
        }
        let file = write_pem(&usable).context(
            "a root certificate cannot be read, and skipping it needs a writable folder for temporary files",
        )?;
        load_roots_only_from(&file)?;
        Ok(Self { skipped: unusable.len(), _usable: Some(file) })
    }

    pub fn note(&self) -> Option<String> {
        match self.skipped {
            0 => None,
            count => Some(format!("skipped {count} of the root certificates, as unreadable")),
        }
    }
}

fn write_pem(roots: &[CertificateDer]) -> anyhow::Result<TempPath> {
    let mut file = NamedTempFile::with_prefix("nimbot-roots-")?;
    for root in roots {
        let text = BASE64_STANDARD.encode(root);
        writeln!(file, "-----BEGIN CERTIFICATE-----\n{text}\n-----END CERTIFICATE-----")?;
    }
    Ok(file.into_temp_path())
}

fn load_roots_only_from(file: &Path) -> anyhow::Result<()> {
    let path = file.to_string_lossy().replace('\'', r"'\''");
    let variables = format!("SSL_CERT_FILE='{path}'\nSSL_CERT_DIR=\n");
    Ok(dotenvy::from_read_override(variables.as_bytes())?)
}
