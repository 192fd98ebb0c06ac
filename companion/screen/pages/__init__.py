"""Whole screens that every game gets: the lobby, the photo finish, a pause and the last page."""
