"""A gamebook on paper and on a web page."""
