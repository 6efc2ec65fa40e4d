//! Dependencies point down between modules too, in every crate above the five libraries.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

const CRATES: &[&str] = &[
    "crates/arcade",
    "crates/arcade-audio",
    "crates/arcade-disk",
    "crates/arcade-match",
    "crates/arcade-net",
    "crates/arcade-paint",
    "crates/arcade-socket",
    "crates/arcade-tbp",
    "frontends/cli",
    "frontends/ggez",
    "frontends/python",
    "frontends/server",
    "frontends/terminal",
    "frontends/web",
];

type Module = Vec<String>;

/// Collects the paths that a file names, outside its tests.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add_tree(&mut self, mut path: Module, tree: &UseTree) {
        match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                self.add_tree(path, &inner.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.add_tree(path.clone(), it))
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([path, vec![ident.to_string()]].concat());
            }
            UseTree::Glob(_) => self.0.push(path),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn read_modules(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let is_parent = ["lib", "main", "mod"].contains(&&*name);
        let module = if is_parent { parent.to_vec() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read_modules(&path, &module, sources);
        } else if path.extension().is_some_and(|it| it == "rs") && !module.contains(&"tests".into())
        {
            sources.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

/// The imports that lie on a circle. An import counts between the two sibling modules that hold its
/// ends, and a module depends on its children, so that taking a parent's item closes a circle.
fn circles(sources: &BTreeMap<Module, String>) -> BTreeSet<String> {
    let mut imports = BTreeSet::new();
    for (module, source) in sources {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(source).unwrap());
        for path in paths.0.iter().filter(|path| path.len() > 1) {
            let supers = path.iter().take_while(|name| *name == "super").count();
            let mut target = match (supers, &*path[0]) {
                // An exported macro can only be imported from the root.
                (0, "crate") if path[1] != "with_game" => path[1..].to_vec(),
                (0, _) => continue,
                _ => [&module[..module.len() - supers], &path[supers..]].concat(),
            };
            while !sources.contains_key(&target) {
                target.pop();
            }
            let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            let holder = |end: &Module| end[..end.len().min(shared + 1)].to_vec();
            imports.extend((*module != target).then(|| (holder(module), holder(&target))));
        }
        imports.extend(module.split_last().map(|(_, parent)| (parent.to_vec(), module.clone())));
    }
    loop {
        let before = imports.clone();
        imports.retain(|(from, to)| {
            before.iter().any(|it| it.0 == *to) && before.iter().any(|it| it.1 == *from)
        });
        if imports == before {
            return imports
                .iter()
                .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
                .collect();
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let found = CRATES.iter().flat_map(|name| {
        let mut sources = BTreeMap::new();
        read_modules(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../{name}/src")),
            &[],
            &mut sources,
        );
        circles(&sources).into_iter().map(move |import| format!("{name}: {import}"))
    });
    assert_eq!(found.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_planted_circle_is_found() {
    let with_inner = |inner: &str| {
        let files =
            [("", ""), ("a", ""), ("a inner", inner), ("b", "use crate::{a::Thing};"), ("c", "")];
        let module = |path: &str| path.split_whitespace().map(String::from).collect();
        Vec::from_iter(circles(&files.map(|(path, source)| (module(path), source.into())).into()))
    };
    assert_eq!(with_inner("use crate::c::Thing;"), [""; 0]);
    assert_eq!(with_inner("fn f() { super::super::b::g() }"), ["a -> b", "b -> a"]);
    assert_eq!(with_inner("use super::Thing;"), ["a -> a::inner", "a::inner -> a"]);
}
