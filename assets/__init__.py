"""Sprites, sounds, music, zone themes, fonts and languages, installed as the package `labyrun_assets`."""
