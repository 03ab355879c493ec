use std::{sync::Arc, time::Duration};

use serde::de::DeserializeOwned;
use ureq::{
    Agent, Proxy,
    http::{Method, Request},
    tls::TlsConfig,
};

use crate::{Address, Board, Code, Problem, Receipt, Standings, Submission};

const PATIENCE: Duration = Duration::from_secs(12);
const MOST_BYTES: u64 = 256 * 1024;
const PAGE_ROWS: usize = 25;

/// Talks to one leaderboard. Every call blocks, for 12 seconds at most.
pub struct Client {
    agent: Agent,
    address: Address,
    secret: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Trouble {
    #[error("the server can't be reached, or is busy")]
    Unreachable,
    #[error("the answer is not a leaderboard's")]
    Nonsense,
    /// The same request would get the same answer.
    #[error("the server refuses: {0:?}")]
    Refused(Code),
}

impl Client {
    /// Without a `secret`, it can only read pages.
    pub fn new(address: Address, secret: Option<String>) -> Self {
        #[allow(
            deprecated,
            reason = "the alternative, AWS-LC, needs more tools to cross-compile"
        )]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring);
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .proxy(Proxy::try_from_env().filter(|_| !address.is_private()))
            .timeout_global(Some(PATIENCE))
            // A redirect could lead anywhere, past the address's rules.
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent("Adjoin");
        Self {
            agent: config.build().new_agent(),
            address,
            secret,
        }
    }

    /// Sending a game again changes nothing, so this is safe to repeat after any trouble.
    pub fn submit(&self, submission: &Submission) -> Result<Receipt, Trouble> {
        let body = serde_json::to_vec(submission).map_err(|_| Trouble::Refused(Code::Malformed))?;
        read(&self.call(Method::POST, "scores", &body, 200)?)
    }

    pub fn page(&self, board: Board, offset: u32) -> Result<Standings, Trouble> {
        self.standings(&format!("boards/{board}?offset={offset}&limit={PAGE_ROWS}"))
    }

    /// The player's row and its neighbours, or no rows if they aren't on the board.
    pub fn around(&self, board: Board) -> Result<Standings, Trouble> {
        self.standings(&format!("boards/{board}/me?reach=2"))
    }

    pub fn delete_scores(&self) -> Result<(), Trouble> {
        self.call(Method::DELETE, "scores", &[], 204).map(drop)
    }

    fn standings(&self, path: &str) -> Result<Standings, Trouble> {
        let standings: Standings = read(&self.call(Method::GET, path, &[], 200)?)?;
        let Standings { rows, total, .. } = &standings;
        let sensible = rows.len() <= PAGE_ROWS
            && rows.iter().all(|row| (1..=*total).contains(&row.rank))
            && rows.is_sorted_by(|above, below| above.rank < below.rank);
        sensible.then_some(standings).ok_or(Trouble::Nonsense)
    }

    fn call(&self, method: Method, path: &str, body: &[u8], ok: u16) -> Result<Vec<u8>, Trouble> {
        let url = format!("{}/v1/{path}", self.address);
        let mut request = Request::builder().method(method).uri(url);
        if let Some(secret) = &self.secret {
            request = request.header("authorization", format!("Bearer {secret}"));
        }
        let sent = match body {
            [] => request.body(()).map(|request| self.agent.run(request)),
            _ => request
                .header("content-type", "application/json")
                .body(body)
                .map(|request| self.agent.run(request)),
        };
        let mut answer = sent.map_err(|_| Trouble::Nonsense)?.map_err(trouble)?;
        let body = answer.body_mut().with_config().limit(MOST_BYTES);
        let body = body.read_to_vec().map_err(trouble)?;
        match answer.status().as_u16() {
            status if status == ok => Ok(body),
            // Only a leaderboard's own words count as a refusal: a proxy's may be mended.
            400 | 409 | 413 | 422 => Err(Trouble::Refused(read::<Problem>(&body)?.code)),
            408 | 429 | 500.. => Err(Trouble::Unreachable),
            _ => Err(Trouble::Nonsense),
        }
    }
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Trouble> {
    serde_json::from_slice(body).map_err(|_| Trouble::Nonsense)
}

fn trouble(error: ureq::Error) -> Trouble {
    match error {
        ureq::Error::Protocol(_) | ureq::Error::BodyExceedsLimit(_) => Trouble::Nonsense,
        _ => Trouble::Unreachable,
    }
}
