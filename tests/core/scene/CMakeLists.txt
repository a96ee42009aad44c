add_doctests(scene)
