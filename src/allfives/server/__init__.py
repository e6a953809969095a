"""The HTTP API, the socket and the web app's files."""
