#!/bin/sh
# Double-click this on a Mac to run Outpost Companion.
cd "$(dirname "$0")" || exit 1

# Finder's PATH may lack python.org's and Homebrew's folders. Apple's own python3 is too old.
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"
for python in python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" scripts/serve.py --open "$@"
  fi
done

echo "Outpost Companion needs Python 3.11 or newer, and this Mac does not have it."
echo "Install it from https://www.python.org/downloads/ and double-click this file again."
exit 1
