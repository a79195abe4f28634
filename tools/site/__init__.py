"""Build the edition that needs no server. docs/site.md says what the folder holds."""
