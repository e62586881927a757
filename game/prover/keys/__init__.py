"""The prover for keys and an exit. It decides Classic's levels and pars, so its answers never change."""
