"""The studio: a page in the browser, over `steps` and `editing`.

| Module | Job |
|---|---|
| `server`, `guards`, `routes` | Listening, refusing other pages, and a function for each request |
| `session`, `open_pack` | What one run holds: the pack as last saved |
| `review`, `slow_checks` | Playing and printing it after each save, in a worker process |
| `faults`, `forms`, `library`, `story` | Diagnostics, schemas, records and links, as the page wants them |
| `page/` | The page: ES modules and CSS, served as they are |
"""
