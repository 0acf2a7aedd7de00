//! A network that inspects traffic, or has a proxy.

use std::{fs, sync::Arc};

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use crate::stage::{ANN, Stage};

/// Puts TLS before the stand-in, with a certificate that it writes to `filter.pem`. Returns its address.
async fn start_filter(stage: &Stage) -> String {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    fs::write(stage.folder.path().join("filter.pem"), identity.cert.pem()).unwrap();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
    #[expect(deprecated, reason = "only one provider is built")]
    let config = ServerConfig::builder()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key);
    let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let behind = stage.discord.state.url.replace("http://", "");
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let accepted = acceptor.accept(stream);
            let behind = behind.clone();
            tokio::spawn(async move {
                copy_bidirectional(&mut accepted.await?, &mut TcpStream::connect(behind).await?)
                    .await
            });
        }
    });
    stage.discord.state.behaviour.lock().gateway_url = Some(format!("wss://{address}"));
    format!("https://{address}")
}

#[tokio::test]
async fn a_filters_certificate_is_named_as_the_cause_and_can_be_trusted() {
    let mut stage = Stage::new().await;
    let filter = start_filter(&stage).await;
    let through_it = ("NIMBOT_API_URL", filter.as_str());
    let (status, log) = stage.spawn(&[through_it]).exit().await;
    assert!(
        status == Some(1) && log.contains("not trusted") && log.contains("SSL_CERT_FILE"),
        "{log}"
    );
    // Only the socket goes through it here.
    stage.spawn(&[]).logs("certificate is not trusted").await;

    let _bot = stage.start(&[through_it, ("SSL_CERT_FILE", "filter.pem")]).await;
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
}

#[tokio::test]
async fn a_root_that_cannot_be_parsed_is_skipped_and_the_others_are_trusted() {
    let mut stage = Stage::new().await;
    let filter = start_filter(&stage).await;
    let roots = stage.folder.path().join("the school's roots");
    fs::create_dir(&roots).unwrap();
    let unparsable = "-----BEGIN CERTIFICATE-----\nMAMCAQE=\n-----END CERTIFICATE-----\n";
    fs::write(roots.join("odd.pem"), unparsable).unwrap();
    fs::copy(stage.folder.path().join("filter.pem"), roots.join("filter.pem")).unwrap();
    let temporary = roots.to_str().unwrap();
    let variables = [
        ("NIMBOT_API_URL", filter.as_str()),
        ("SSL_CERT_DIR", temporary),
        ("TMPDIR", temporary),
        ("TEMP", temporary),
    ];
    let (is_well, report) = stage.operate(&["doctor"], &variables).await;
    assert!(is_well && report.contains("skipped 1 of the root certificates"), "{report}");
    assert_eq!(fs::read_dir(&roots).unwrap().count(), 2);
    let _bot = stage.start(&variables).await;
    stage.ask(ANN, "!nim play 13").await.says("13 matches");
}

#[tokio::test]
async fn a_system_may_have_no_roots_but_a_named_file_has_to_hold_some() {
    let stage = Stage::new().await;
    stage.start(&[("SSL_CERT_DIR", "absent")]).await;
    let (status, log) = stage.spawn(&[("SSL_CERT_FILE", "absent.pem")]).exit().await;
    assert!(status == Some(1) && log.contains("SSL_CERT_FILE has to name"), "{log}");
    let (_, report) = stage.operate(&["doctor"], &[("SSL_CERT_FILE", "absent.pem")]).await;
    assert!(report.contains("FAIL  certificates") && !report.contains("token"), "{report}");
}

#[tokio::test]
async fn the_start_says_that_the_gateway_cannot_use_a_proxy() {
    let stage = Stage::new().await;
    let log = stage.start(&[("HTTPS_PROXY", "http://club:made-up@127.0.0.1:9")]).await.log();
    assert!(
        log.contains("HTTPS_PROXY is set, but the gateway") && !log.contains("made-up"),
        "{log}"
    );
}
