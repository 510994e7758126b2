"""Everything printed: a document model written as HTML and PDF, drawings, and cards."""
