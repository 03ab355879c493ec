//! Whether PostgreSQL is reached over TLS. There is no TLS without a check of the certificate and
//! the host's name, and no falling back to plain text.

use std::{net::IpAddr, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use rustls::{
    ClientConfig, RootCertStore,
    pki_types::{CertificateDer, pem::PemObject},
};
use tokio_postgres::{
    Config,
    config::{ChannelBinding, Host, SslMode, SslNegotiation},
};
use tokio_postgres_rustls::MakeRustlsConnect;

/// The driver's settings, with TLS required or disabled, and the URL's `sslrootcert`.
pub fn read_url(url: &str) -> Result<(Config, Option<String>)> {
    // The driver knows neither `sslrootcert` nor the `verify-` modes, so both are read here. As it
    // does, this looks for the query after the password.
    let (credentials, rest) = url.split_at(url.find('@').unwrap_or(0));
    let (base, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (mut asked, mut roots, mut others) = (None, None, Vec::new());
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (key, value) = form_urlencoded::parse(pair.as_bytes())
            .next()
            .unwrap_or_default();
        match (&*key, &*value) {
            ("sslmode", "disable") => asked = Some(false),
            ("sslmode", "require" | "verify-ca" | "verify-full") => asked = Some(true),
            ("sslmode", _) => bail!("sslmode must be disable, require, verify-ca or verify-full"),
            ("sslrootcert", path) => roots = Some(path.to_owned()),
            _ => others.push(pair),
        }
    }
    let mut config: Config = format!("{credentials}{base}?{}", others.join("&"))
        .parse()
        .context("the database's URL is not a valid postgres:// URL")?;

    let implied = roots.is_some()
        || config.get_channel_binding() == ChannelBinding::Require
        || config.get_ssl_negotiation() == SslNegotiation::Direct;
    let hosts = tcp_hosts(&config);
    let is_remote = hosts.iter().any(|host| !is_loopback(host));
    // The driver has one setting for all hosts, so the least safe decides. PostgreSQL has no TLS on
    // a Unix socket.
    if hosts.is_empty() || !asked.unwrap_or(implied || is_remote) {
        config.ssl_mode(SslMode::Disable);
        return Ok((config, None));
    }
    ensure!(
        !config.get_hostaddrs().is_empty() || hosts.len() == config.get_hosts().len(),
        "the database's URL can't list both a Unix socket and a host that needs TLS"
    );
    if config.get_hosts().is_empty() {
        // The certificate is checked against `host`.
        for host in hosts {
            config.host(&host);
        }
    }
    config.ssl_mode(SslMode::Require);
    Ok((config, roots))
}

/// Given `hostaddr`, the driver connects there, whatever `host` says.
fn tcp_hosts(config: &Config) -> Vec<String> {
    let name = |host: &Host| match host {
        Host::Tcp(name) => Some(name.clone()),
        #[cfg(unix)]
        Host::Unix(_) => None,
    };
    match config.get_hostaddrs() {
        [] => config.get_hosts().iter().filter_map(name).collect(),
        addresses => addresses.iter().map(IpAddr::to_string).collect(),
    }
}

/// Judged by spelling alone: what a name resolves to is up to whoever answers.
fn is_loopback(host: &str) -> bool {
    let address = host.parse::<IpAddr>();
    address.is_ok_and(|address| address.to_canonical().is_loopback())
        || host.eq_ignore_ascii_case("localhost")
}

/// Checks the server's certificate and name: against the file `roots`, or the public authorities.
pub fn verifier(roots: Option<&str>) -> Result<MakeRustlsConnect> {
    let mut store = RootCertStore::empty();
    match roots {
        None | Some("system") => store.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
        Some(path) => {
            let unreadable = || format!("sslrootcert {path} can't be read");
            for certificate in CertificateDer::pem_file_iter(path).with_context(unreadable)? {
                store.add(certificate.with_context(unreadable)?)?;
            }
            ensure!(!store.is_empty(), "sslrootcert {path} holds no certificate");
        }
    }
    #[allow(deprecated, reason = "the app uses ring, and one build serves both")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = ClientConfig::builder_with_provider(ring)
        .with_safe_default_protocol_versions()?
        .with_root_certificates(store)
        .with_no_client_auth();
    Ok(MakeRustlsConnect::new(config))
}

/// Says what to do about a failed handshake, which the driver tells apart only by its words.
pub fn explain(error: postgres::Error) -> anyhow::Error {
    if !error.to_string().contains("TLS handshake") {
        return error.into();
    }
    anyhow::Error::from(error).context(
        "it must be reached over verified TLS (in the URL, sslrootcert=PATH trusts a private \
         authority, and sslmode=disable allows plain text)",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(rest: &str) -> Result<Config> {
        read_url(&format!("postgres://{rest}")).map(|(config, _)| config)
    }

    #[track_caller]
    fn assert_mode(mode: SslMode, urls: &str) {
        for url in urls.split_whitespace() {
            assert_eq!(config(url).unwrap().get_ssl_mode(), mode, "{url}");
        }
    }

    #[test]
    fn only_this_machine_is_reached_in_plain_text_unasked() {
        assert_mode(
            SslMode::Disable,
            "localhost/db u:p@LOCALHOST:5433/db 127.0.0.1 127.8.9.1 [::1] [::ffff:127.0.0.1]
             localhost,127.0.0.1/db /db?host=localhost /db?hostaddr=::1
             db.example.org/db?hostaddr=127.0.0.1",
        );
        assert_mode(
            SslMode::Require,
            "db.example.org/db db 192.0.2.1 10.0.0.2 [2001:db8::1] [::ffff:192.0.2.1] db.local
             localhost.example.org 127.0.0.1.example.org localhost:p@db.example.org
             localhost,db.example.org/db db.example.org,localhost/db
             localhost/db?host=db.example.org localhost/db?hostaddr=192.0.2.1
             /db?hostaddr=127.0.0.1,192.0.2.1 u:p?sslmode=disable&@db.example.org/db",
        );
    }

    #[test]
    fn the_url_can_turn_tls_on_or_off() {
        assert_mode(
            SslMode::Require,
            "localhost?sslmode=require localhost?sslmode=verify-ca localhost?sslmode=verify-full
             localhost?sslrootcert=ca.pem localhost?sslrootcert=system
             localhost?channel_binding=require localhost?sslnegotiation=direct
             localhost?sslmode=disable&sslmode=require u:what?@localhost/db?sslmode=require",
        );
        assert_mode(
            SslMode::Disable,
            "db.example.org?sslmode=disable db.example.org?sslrootcert=ca.pem&sslmode=disable",
        );
    }

    #[test]
    fn a_mode_that_could_fall_back_to_plain_text_is_refused() {
        for mode in ["allow", "prefer", "", "off"] {
            let error = config(&format!("db.example.org?sslmode={mode}")).unwrap_err();
            assert!(error.to_string().contains("sslmode must be"), "{mode}");
        }
    }

    #[test]
    fn an_address_with_no_host_is_the_name_to_check() {
        let config = config("/db?hostaddr=192.0.2.1").unwrap();
        assert_eq!(config.get_hosts(), [Host::Tcp("192.0.2.1".into())]);
    }

    #[test]
    #[cfg_attr(not(unix), ignore = "needs Unix sockets")]
    fn a_unix_socket_has_no_tls() {
        assert_mode(
            SslMode::Disable,
            "%2Frun%2Fpostgresql/db /db?host=/run/postgresql /db?host=/run&sslmode=require
             %2Frun,localhost/db %2Frun,db.example.org/db?sslmode=disable",
        );
        assert_mode(SslMode::Require, "/db?host=/run&hostaddr=192.0.2.1");
        let mixed = config("%2Frun,db.example.org/db").unwrap_err();
        assert!(mixed.to_string().contains("Unix socket"));
    }
}
