add_doctests(tiled)
