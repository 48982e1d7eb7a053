"""Compiled building blocks that the stages share."""
