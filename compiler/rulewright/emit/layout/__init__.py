"""HTML to pages. Each job runs in a worker, and its result is cached."""
