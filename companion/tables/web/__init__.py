"""Views, middleware and the socket's consumer."""
