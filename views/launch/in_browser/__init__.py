"""The Python that runs only inside a browser, on the offline site."""
