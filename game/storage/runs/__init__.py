"""What Descent's runs keep: a draft, the history of runs, and progress at feats."""
