#!/usr/bin/env python3
"""Django's commands, and `serve`."""

from config.command import main

if __name__ == "__main__":
    main()
