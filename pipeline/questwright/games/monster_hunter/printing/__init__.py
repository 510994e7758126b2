"""Sheets and cards."""
