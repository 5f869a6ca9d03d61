"""Plumbing, with no poker in it. Nothing here is public."""
