"""The course as web pages, in which the exercises are marked."""
