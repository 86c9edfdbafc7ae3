"""Ways to start the app: command line, web server, offline site, phone app."""
