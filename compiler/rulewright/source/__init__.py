"""Files to values that know where they were typed."""
