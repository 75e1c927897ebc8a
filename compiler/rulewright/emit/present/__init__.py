"""What to show, with no HTML or PDF."""
