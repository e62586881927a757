"""Lives, score and saving across attempts, a module a mode. No pygame."""
