"""The rules of play, from one attack up to a campaign."""
