use adjoin_online::{ErrorCode, ServerError};
use axum::{
    extract::rejection::{PathRejection, QueryRejection},
    http::{HeaderValue, header},
    response::{IntoResponse, Response},
};

/// A parser's message may quote its input, which is not worth sending back whole.
const LONGEST_MESSAGE: usize = 300;

/// An error, as an HTTP response.
pub struct ApiError(pub ServerError);

impl ApiError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self(code.because(message))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let Self(mut error) = self;
        let code = error.code;
        let end = error.message.floor_char_boundary(LONGEST_MESSAGE);
        error.message.truncate(end);
        let mut response = adjoin_rooms::error_response(error);
        if code == ErrorCode::NoSecret {
            let scheme = HeaderValue::from_static("Bearer");
            response
                .headers_mut()
                .insert(header::WWW_AUTHENTICATE, scheme);
        }
        response
    }
}

impl From<ServerError> for ApiError {
    fn from(error: ServerError) -> Self {
        Self(error)
    }
}

/// The cause goes to the log, and not to the client.
impl From<anyhow::Error> for ApiError {
    fn from(error: anyhow::Error) -> Self {
        tracing::error!(error = format!("{error:#}"), "a request failed");
        Self::new(
            ErrorCode::Unavailable,
            "the server can't answer now: try again",
        )
    }
}

impl From<tokio::task::JoinError> for ApiError {
    fn from(error: tokio::task::JoinError) -> Self {
        anyhow::Error::from(error).into()
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(ErrorCode::Malformed, rejection.body_text())
    }
}

impl From<PathRejection> for ApiError {
    fn from(_: PathRejection) -> Self {
        Self::new(ErrorCode::NotFound, adjoin_online::LeaderboardIdError)
    }
}
