//! Writes an area's commands, and every type that they mention, as one TypeScript file.

use std::{
    any::TypeId,
    collections::{BTreeMap, HashSet},
};

use ts_rs::{Config, TS, TypeVisitor};

pub struct File {
    config: Config,
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
    commands: String,
}

impl Default for File {
    fn default() -> Self {
        Self {
            // Ids and seeds travel as strings; no other integer comes near 2^53.
            config: Config::new().with_large_int("number"),
            seen: HashSet::new(),
            declarations: BTreeMap::new(),
            commands: String::new(),
        }
    }
}

impl File {
    /// Declares `T`, and returns how TypeScript spells it.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn command(
        &mut self,
        name: &str,
        docs: &[&str],
        arguments: &[(&str, String)],
        reply: &str,
    ) {
        if !docs.is_empty() {
            self.commands += &format!("  /**{} */\n", docs.concat());
        }
        let fields = arguments
            .iter()
            .map(|(name, kind)| format!("{}: {kind}", camel_case(name)));
        let arguments = match fields.collect::<Vec<_>>().join("; ") {
            fields if fields.is_empty() => String::new(),
            fields => format!("args: {{ {fields} }}"),
        };
        self.commands += &format!("  {name}({arguments}): {reply};\n");
    }

    pub fn finish(self, error: &str) -> String {
        let types: String = self.declarations.into_values().collect();
        format!(
            "// Made from the Rust types by `npm run bindings`. Don't edit.\n\n\
             export interface Commands {{\n{}}}\n\n\
             export type CommandError = {error};\n\n{types}",
            self.commands
        )
    }
}

impl TypeVisitor for File {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n\n", T::decl(&self.config));
            let earlier = self.declarations.insert(name.clone(), declaration.clone());
            assert!(
                earlier.is_none_or(|earlier| earlier == declaration),
                "two types are called {name}: rename one with #[ts(rename = …)]"
            );
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let mut name = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters);
    }
    name
}
