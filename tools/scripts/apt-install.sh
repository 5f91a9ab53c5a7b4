#!/bin/sh
# apt-install.sh PACKAGE...: names the missing Debian packages, asks on a terminal, and installs them.
set -eu
echo "These Debian packages are missing: $*" >&2
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
for tool in apt-get $sudo; do
    if ! command -v "$tool" >/dev/null; then
        echo "There is no $tool here; install them or their equivalents, then run make again." >&2
        exit 1
    fi
done
exec 9<"$0" && flock 9 # one apt at a time, under make -j
if [ -t 0 ]; then
    printf 'Install them with %s? [Y/n] ' "${sudo:+sudo }apt-get" >&2
    read -r answer
    case $answer in
    '' | [YyEe]*) ;;
    *) exit 1 ;;
    esac
fi
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
