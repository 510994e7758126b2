"""Sheets and cards for any kind of record."""
