//! Migrations are embedded, so a new one has to cause a rebuild.

fn main() {
    println!("cargo:rerun-if-changed=migrations");
}
