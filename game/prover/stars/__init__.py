"""The prover for Descent: it finds a run that earns all three stars without a catch."""
