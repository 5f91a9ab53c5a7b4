#!/bin/bash
# The installed command; see docs/lesson.1. It runs the Makefile two folders up. Make writes beside
# that file, so it runs in a folder of the user's cache that links to it.
set -euo pipefail
shopt -s nullglob
share=$(realpath "$(dirname "$(realpath "$0")")/../..")
export LESSON_INSTALLED=1 # messages then name this command, and not make

refuse() {
    echo "lesson: $1" >&2
    exit 2
}

new() {
    [[ $# == 1 && $1 =~ ^[A-Za-z0-9_][A-Za-z0-9_-]*$ ]] ||
        refuse "give the lesson a name of ASCII letters, digits, - and _, as in: lesson new at-turu"
    [[ $1 != @(site|build|tables|po) ]] || refuse "the build needs a folder of that name; choose another"
    "$share/tools/scripts/locate.sh" "$1.nw" name || exit 2
    [[ ! -e $1 && ! -L $1 ]] || refuse "$1 exists already; choose another name"
    mkdir "$1"
    sed "s/<<starter\\./<<$1./" "$share/starter/starter.nw" >"$1/$1.nw"
    echo /build/ >"$1/.gitignore"
    cat "$share/starter/Makefile.new" >"$1/Makefile"
    echo "$1/$1.nw: started; go into $1, and run lesson"
}

# What was built before the installation is copied, so that it need not be built again.
enter_workshop() {
    workshop=$("$share/tools/scripts/cache.sh")/workshop-$(
        cat - "$share"/build/tools/*.key <<<"$share" | cksum | cut -d ' ' -f 1
    )
    if [[ ! -d $workshop ]]; then
        mkdir -p "$workshop.$$/build"
        ln -s "$share"/{Makefile,style,tools,starter} "$workshop.$$"
        [[ ! -d $share/build/fonts ]] || cp -R "$share"/build/{tools,fonts} "$workshop.$$/build"
        chmod -R u+w "$workshop.$$/build"
        mv -T "$workshop.$$" "$workshop" 2>/dev/null || rm -rf "$workshop.$$"
    fi
    cd "$workshop"
}

case ${1-} in
--help | -h)
    echo "Usage: lesson new NAME       start NAME/NAME.nw"
    echo "       lesson [TARGET...]    build the lesson of this folder; lesson help lists the targets"
    echo "       lesson site [FOLDER]  gather the lessons below this folder into FOLDER (site)"
    ;;
new) new "${@:2}" ;;
site)
    course=$PWD site=$(realpath -m -- "${2:-site}")
    enter_workshop
    exec tools/scripts/site.sh "$course" "$site"
    ;;
*)
    lessons=(*.nw) words=()
    for word; do
        [[ $word != LESSON=* ]] || lessons=("${word#*=}")
    done
    [[ ${#lessons[@]} != 0 || $* != help ]] || lessons=("$share/starter/starter.nw")
    [[ ${#lessons[@]} == 1 ]] ||
        refuse "this folder has ${#lessons[@]} .nw files; go into a lesson's folder, or run lesson new NAME"
    lesson=$(realpath -s -- "${lessons[0]}")
    enter_workshop
    home=$(tools/scripts/locate.sh "$lesson")
    for word; do
        [[ $word == LESSON=* ]] || words+=("$(sed -E "s|^(GOAL=)?build/|\\1${home%/*}/build/|" <<<"$word")")
    done
    exec make --no-print-directory LESSON="$lesson" "${words[@]}"
    ;;
esac
