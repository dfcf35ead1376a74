//! Hands freed memory back to the system.

/// glibc keeps what a storm's evaluations have freed, and the container would be charged for it for good.
pub fn release_unused() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code, reason = "no safe wrapper has malloc_trim")]
    // SAFETY: it takes no pointer, and locks each arena that it works on.
    unsafe {
        libc::malloc_trim(0);
    }
}
