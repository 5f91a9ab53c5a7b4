#!/bin/sh
# require.sh compiler COMMAND... | node: prints the program's name and version, or else says what is
# needed and where to get it. Debian's own gcc and nodejs are too old, so neither is ever installed.
set -eu
if [ "$1" = node ]; then
    needed="Node.js 26 or newer; get it from https://nodejs.org/ or conda-forge, and put it on PATH"
else
    shift
    needed="GCC 16 or newer, or else Clang 22; get one from conda-forge or https://gcc.gnu.org/, and"
    needed="$needed name it as in make CC=gcc-16 (see docs/design.md#programs)"
fi

said=$("$@" --version 2>/dev/null) || said=
said=${said%%
*}
case $said in
v[0-9]*) name=Node.js least=26 version=${said#v} ;;
*clang*version*) name=Clang least=22 version=${said#*version } ;;
*) name=GCC least=16 version=${said#*) } ;;
esac
version=${version%%[!0-9.]*}

if [ "${version%%.*}" -ge $least ] 2>/dev/null; then
    echo "$name $version"
else
    echo "$* is ${said:-missing}. This needs $needed" >&2
    exit 1
fi
