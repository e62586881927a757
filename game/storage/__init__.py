"""Settings, saved games and records, in versioned files that survive a crash."""
