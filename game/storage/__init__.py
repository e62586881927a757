"""Settings, progress and records, in versioned files that survive a crash."""
