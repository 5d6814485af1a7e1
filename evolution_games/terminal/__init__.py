"""People at a keyboard: any game, through its presenter."""
