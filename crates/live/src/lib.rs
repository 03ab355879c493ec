//! A live room: its messages, its rules and its computer opponents. No I/O and no clock.
