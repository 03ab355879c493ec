//! Serves live rooms over WebSockets, for `adjoin-server` and for a desktop that hosts its network.
