add_doctests(app coordlab_app)
