"""What a screen says, as data: a headline and panels. The window and the pages each draw them."""
