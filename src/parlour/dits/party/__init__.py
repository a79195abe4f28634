"""The party: two to six players guess one number at once, in rounds."""
