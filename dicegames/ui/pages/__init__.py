"""The pages. None imports another: each emits requests, and the window answers."""
