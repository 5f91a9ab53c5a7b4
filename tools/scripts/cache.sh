#!/bin/bash
# Prints the folder in which the user's copies of the tools are kept, and makes it.
# Without HOME, a ~ is the home folder of the user's account.
cache=${XDG_CACHE_HOME:-~/.cache}/lesson
if ! mkdir -p "$cache" 2>/dev/null; then
    echo "$cache: this folder for the tools cannot be made; set HOME or XDG_CACHE_HOME to one that you can write" >&2
    exit 1
fi
echo "$cache"
