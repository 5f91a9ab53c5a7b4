# shellcheck shell=bash disable=SC2034
# The bytes that the lesson's program may print on each stream, here and in a browser.
room_for_tables=$((8 << 20))
room_for_command=$((64 << 10))
