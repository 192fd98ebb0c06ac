"""Words for people. Code passes messages around, and only the edge turns them into a language."""
