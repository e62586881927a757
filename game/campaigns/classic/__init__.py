"""Classic: keys, then the exit. Its levels, proofs and pars are released, and never change."""
