add_doctests(commands)
