"""House Flippers on screen: all of its rules, its editions and its bots."""
