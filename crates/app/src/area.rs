/// Declares a part of the app: the type that has its methods, the method of `App` that gives one,
/// a `Reply` that may hold its own error, and the kind of game that it plays, if any.
macro_rules! area {
    ($area:ident, $method:ident, $error:ty $(, $game:ty)?) => {
        type Reply<T> = Result<T, crate::Error<$error>>;

        impl From<$error> for crate::Error<$error> {
            fn from(error: $error) -> Self {
                Self::Rule(error)
            }
        }

        #[derive(Clone, Copy)]
        pub struct $area<'a> {
            app: &'a crate::App,
        }

        impl crate::App {
            pub fn $method(&self) -> $area<'_> {
                $area { app: self }
            }
        }

        $(impl<'a> $area<'a> {
            pub fn games(self) -> crate::Games<'a, $game> {
                self.app.games()
            }
        })?
    };
}
