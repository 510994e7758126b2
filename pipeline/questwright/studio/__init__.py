"""The studio: a page in the browser, over `steps` and `editing`.

| Module | Job |
|---|---|
| `server`, `guards`, `routes` | Listening, refusing other pages, and a function for each request |
| `session`, `open_pack`, `review` | What one run holds: the pack as last saved, and its slower checks |
| `faults`, `forms`, `library`, `story` | Diagnostics, schemas, records and links, as the page wants them |
| `page/` | The page: ES modules and CSS, served as they are |
"""
