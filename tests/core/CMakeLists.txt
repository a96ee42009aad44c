add_doctests(core)
