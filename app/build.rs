fn main() {
    // As deep a stack as a program has on a computer; the default is an eighth of that.
    println!("cargo::rustc-link-arg-cdylib=-zstack-size={}", 8 << 20);
}
