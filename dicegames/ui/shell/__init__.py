"""What starts the app and stands around its pages: the window, its services and its look."""
