fn main() {
    // `include_dir!` alone would miss a file that is added to an embedded folder.
    println!("cargo::rerun-if-changed=campaigns");
    println!("cargo::rerun-if-changed=templates");
}
