"""The Language Server Protocol over `steps` and `editing`.

| Module | Job |
|---|---|
| `server` | The protocol's methods, and when diagnostics are sent |
| `workspace` | The open files, and their packs as `check` finds them |
| `documents` | Offsets in a text, the protocol's positions, and where values stand |
| `diagnostics`, `navigation`, `completion`, `hover`, `outline` | One group of features each |
"""
