"""What every game shares: texts, findings, tallies, the journal and its store."""
