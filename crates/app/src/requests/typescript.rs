//! Writes each area's requests and types as a TypeScript file. A type that several areas mention is
//! declared once, in `shared.ts`.

use std::{
    any::{TypeId, type_name},
    collections::{BTreeMap, HashSet},
};

use ts_rs::{Config, TS, TypeVisitor};

const HEAD: &str = "// Made from the Rust types by `npm run bindings`. Don't edit.\n\n";

/// By its name in TypeScript: a type's path in Rust, and its declaration.
type Types = BTreeMap<String, (&'static str, String)>;

pub struct File {
    pub area: &'static str,
    config: Config,
    seen: HashSet<TypeId>,
    types: Types,
    requests: String,
    pub error: String,
}

impl File {
    pub fn new(area: &'static str, declare: fn(&mut Self)) -> Self {
        let mut file = Self {
            area,
            // Ids and seeds travel as strings; no other integer comes near 2^53.
            config: Config::new().with_large_int("number"),
            seen: HashSet::new(),
            types: Types::new(),
            requests: String::new(),
            error: String::new(),
        };
        declare(&mut file);
        file
    }

    /// Declares `T`, and returns how TypeScript spells it.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn request(
        &mut self,
        name: &str,
        docs: &[&str],
        arguments: &[(&str, String)],
        reply: &str,
    ) {
        if !docs.is_empty() {
            self.requests += &format!("  /**{} */\n", docs.concat());
        }
        let fields = arguments.iter().map(|(name, kind)| {
            assert!(!name.contains('_'), "an argument's name is one word");
            format!("{name}: {kind}")
        });
        let arguments = match fields.collect::<Vec<_>>().join("; ") {
            fields if fields.is_empty() => String::new(),
            fields => format!("args: {{ {fields} }}"),
        };
        self.requests += &format!("  {name}({arguments}): {reply};\n");
    }
}

pub fn write(files: Vec<File>) -> Vec<(&'static str, String)> {
    let all = || files.iter().flat_map(|file| &file.types);
    let is_shared = |path| all().filter(|(_, other)| other.0 == path).count() > 1;
    let mut shared = Types::new();
    for (name, declared) in all().filter(|(_, declared)| is_shared(declared.0)) {
        add(&mut shared, name.clone(), declared.clone());
    }
    let declarations = |types: &Types, want_shared| -> String {
        let wanted = types
            .values()
            .filter(|declared| is_shared(declared.0) == want_shared);
        wanted.map(|declared| declared.1.as_str()).collect()
    };

    let areas = files.iter().map(|file| {
        let (requests, error, own) = (&file.requests, &file.error, declarations(&file.types, false));
        let body = format!(
            "export interface Commands {{\n{requests}}}\n\nexport type CommandError = {error};\n\n{own}"
        );
        let words: HashSet<_> = body.split(|letter: char| !letter.is_alphanumeric()).collect();
        let used = (file.types.iter()).filter(|(name, declared)| is_shared(declared.0) && words.contains(name.as_str()));
        let used = used.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        (file.area, format!("{HEAD}import type {{ {used} }} from \"./shared\";\n\n{body}"))
    });
    (areas.chain([("shared", format!("{HEAD}{}", declarations(&shared, true)))])).collect()
}

fn add(types: &mut Types, name: String, declared: (&'static str, String)) {
    let path = declared.0;
    let earlier = types.insert(name.clone(), declared);
    assert!(
        earlier.is_none_or(|earlier| earlier.0 == path),
        "two types are called {name}: rename one with #[ts(rename = …)]"
    );
}

impl TypeVisitor for File {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let path = type_name::<T>().split('<').next().unwrap_or_default();
            let docs = T::docs().unwrap_or_default();
            let declaration = format!("{docs}export {}\n\n", T::decl(&self.config));
            add(&mut self.types, T::ident(&self.config), (path, declaration));
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}
