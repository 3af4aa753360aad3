"""Tells pygame-ce from the original pygame, which can silently replace it."""

import pygame


def is_pygame_ce() -> bool:
    return getattr(pygame, "IS_CE", False)
