//! Which file uses what, with every path followed through re-exports to its definition.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::source::{Modules, Route};

/// No chain of re-exports is this long; globs that import each other would make an endless one.
const MOST_HOPS: usize = 16;

/// A file's use of an item of another file.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Import {
    pub(crate) by: Route,
    /// The file that defines the item, or just the name of a crate outside the workspace.
    pub(crate) from: Route,
    pub(crate) item: String,
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} uses {}::{}", self.by.join("::"), self.from.join("::"), self.item)
    }
}

/// The code of some crates.
#[derive(Default)]
pub(crate) struct Code {
    pub(crate) modules: Modules,
    /// The names of those crates, and of all that they depend on.
    pub(crate) crates: BTreeSet<String>,
}

impl Code {
    pub(crate) fn imports(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (route, module) in &self.modules {
            let found = module.paths.iter().filter_map(|path| self.definition(route, path));
            let others = found.filter(|(from, _)| *from != module.file);
            imports.extend(others.map(|(from, item)| Import {
                by: module.file.clone(),
                from,
                item,
            }));
        }
        imports
    }

    /// The file and the name of the item that `path` means in a module. `None` for a module, a
    /// local name or the standard library.
    pub(crate) fn definition(&self, module: &[String], path: &[String]) -> Option<(Route, String)> {
        self.follow(module, path, MOST_HOPS)
    }

    fn follow(&self, at: &[String], path: &[String], hops: usize) -> Option<(Route, String)> {
        let (first, rest) = path.split_first()?;
        let is_child = self.modules.contains_key(&[at, &path[..1]].concat());
        if rest.is_empty() || is_child || !self.crates.contains(first) {
            self.look_in(at, path, hops)
        } else if self.modules.contains_key(&path[..1]) {
            self.look_in(&path[..1], rest, hops)
        } else {
            Some((vec![first.clone()], rest.join("::")))
        }
    }

    fn look_in(&self, at: &[String], path: &[String], hops: usize) -> Option<(Route, String)> {
        let ((name, rest), module) = (path.split_first()?, self.modules.get(at)?);
        let child = [at, &path[..1]].concat();
        match name.as_str() {
            "crate" => self.look_in(&at[..1], rest, hops),
            "self" => self.look_in(at, rest, hops),
            "super" => self.look_in(&at[..at.len() - 1], rest, hops),
            // A module and a function may share a name; only the module has anything inside.
            _ if !rest.is_empty() && self.modules.contains_key(&child) => {
                self.look_in(&child, rest, hops)
            }
            _ if module.items.contains(name) => Some((module.file.clone(), name.clone())),
            _ => {
                let hops = hops.checked_sub(1)?;
                if let Some(import) = module.imports.get(name) {
                    return self.follow(at, &[import, rest].concat(), hops);
                }
                let globbed = module.globs.iter().map(|glob| [glob, path].concat());
                let mut found = globbed.filter_map(|path| self.follow(at, &path, hops / 2));
                // What a glob brings from outside the workspace cannot be known.
                found.find(|(file, _)| self.modules.contains_key(file))
            }
        }
    }
}

/// An import for each step of every cycle. A folder counts as one towards its siblings, so two
/// folders that use each other are a cycle even if no two of their files are.
pub(crate) fn in_cycles(imports: &BTreeSet<Import>) -> Vec<&Import> {
    let mut steps = BTreeMap::new();
    for import @ Import { by, from, .. } in imports {
        let depth = by.iter().zip(from).take_while(|(a, b)| a == b).count() + 1;
        let ends = [by, from].map(|file| &file[..depth.min(file.len())]);
        // A module's own file is another thing among its children than it is among its siblings.
        steps.entry(ends.map(|end| (depth, end))).or_insert(import);
    }
    let leads_back = |&[start, next]: &[_; 2]| {
        let (mut seen, mut pending) = (BTreeSet::new(), vec![next]);
        while let Some(at) = pending.pop() {
            if seen.insert(at) {
                pending.extend(steps.keys().filter(|step| step[0] == at).map(|step| step[1]));
            }
        }
        seen.contains(&start)
    };
    steps.iter().filter(|(step, _)| leads_back(step)).map(|(_, &import)| import).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reads a crate `c` with the modules `a` and `b`, and compares the imports in its cycles.
    #[track_caller]
    fn check(files: &[(&str, &str)], expected: &[&str]) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("a")).unwrap();
        for (name, text) in [("lib.rs", "mod a; mod b;"), ("b.rs", "")].iter().chain(files) {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let mut code = Code::default();
        crate::source::read_crate("c", &folder.path().join("lib.rs"), &mut code.modules);
        let found: Vec<_> = in_cycles(&code.imports()).iter().map(ToString::to_string).collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn a_cycle_is_found_however_the_path_is_written() {
        for b in [
            "use crate::a::A;",
            "use super::a::{self as other}; fn f(_: other::A) {}",
            "use crate::a::*; fn f(_: A) {}",
            "use crate::Exported;",
            "fn f() { assert!(crate::a::A::is_ready()) }",
        ] {
            let lib = ("lib.rs", "mod a; mod b; pub use a::A as Exported;");
            let (a, b) = ("use crate::b::B; struct A;", format!("struct B; {b}"));
            let expected = ["c::a uses c::b::B", "c::b uses c::a::A"];
            check(&[lib, ("a.rs", a), ("b.rs", &b)], &expected);
        }
    }

    #[test]
    fn re_exports_comments_and_tests_make_no_cycle() {
        let parent = ("a/mod.rs", "mod x; mod y; pub use {x::X, y::Y};");
        let y = "struct Y; /* use super::X; */ #[cfg(test)] mod tests { use crate::a::X; }";
        check(&[parent, ("a/x.rs", "use super::Y; struct X;"), ("a/y.rs", y)], &[]);
    }

    #[test]
    fn a_parent_and_its_child_or_two_folders_can_be_a_cycle() {
        let (x, y) = (("a/x.rs", "use super::A; struct X;"), ("a/y.rs", "use crate::b::B;"));
        let expected = ["c::a uses c::a::x::X", "c::a::x uses c::a::A"];
        check(&[("a/mod.rs", "mod x; use x::X; struct A;"), x], &expected);
        let b = ("b.rs", "use crate::a::x::X; struct B;");
        let expected = ["c::a::y uses c::b::B", "c::b uses c::a::x::X"];
        check(&[("a/mod.rs", "mod x; mod y;"), x, y, b], &expected);
    }
}
