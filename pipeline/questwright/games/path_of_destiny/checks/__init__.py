"""What `check` looks for beyond the schemas."""
