"""What scripts/check-upgrade runs, once for each database."""
