"""Menus and fields that work alike by keyboard, controller and mouse."""
