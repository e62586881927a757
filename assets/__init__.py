"""Sprites, sounds, music and zone themes, installed as the package `labyrun_assets`."""
