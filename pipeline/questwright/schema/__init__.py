"""Validating records against their schemas, and wording the errors for an author."""
