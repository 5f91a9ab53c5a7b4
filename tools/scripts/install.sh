#!/bin/bash
# install.sh PREFIX NAME [PROGRAM DOCUMENT...]: installs the lesson command, and the lesson NAME with its
# program, documents and manual. Without those files, it removes both instead.
set -euo pipefail
shopt -s nullglob
prefix=$1 name=$2
staged=$(mktemp -d)
trap 'rm -rf "$staged"' EXIT
mkdir "$staged"/{command,lesson}

stage_command() {
    local to=$staged/command
    mkdir -p "$to"/{bin,share/lesson}
    tar --exclude=build/tools/{bin,links,properties} --mode=u+w,go=rX -hc Makefile tools style \
        starter/{starter.nw,Makefile.new} build/{tools,fonts} | tar --no-same-owner -xp -C "$to/share/lesson"
    install -D -m 644 -t "$to/share/doc/lesson" docs/*.md
    install -D -m 644 -t "$to/share/man/man1" docs/lesson.1
    ln -s ../share/lesson/tools/scripts/lesson.sh "$to/bin/lesson"
}

# stage_lesson PROGRAM DOCUMENT...
stage_lesson() {
    local to=$staged/lesson manual=${BESIDE}docs/$name.1
    [[ ! -e $1 ]] || install -D -t "$to/bin" "$1"
    install -D -m 644 -t "$to/share/doc/$name" "${@:2}"
    [[ ! -e $manual ]] || install -D -m 644 -t "$to/share/man/man1" "$manual"
}

# Release 2.0.0 kept no list of what it installed. Its link in bin/ shows that these are its files.
old_command=() old_lesson=()
if [[ ! -e $prefix/share/lesson-command.list &&
    $(readlink "$prefix/bin/lesson") == ../share/lesson/tools/scripts/lesson.sh ]]; then
    mapfile -t old_command < <(cd "$prefix" && printf '%s\n' bin/lesson share/man/man1/lesson.1 share/{,doc/}lesson \
        share/doc/lesson/*.md && find share/lesson/{Makefile,tools,style,starter,build})
    if [[ -d $prefix/share/doc/$name ]]; then
        mapfile -t old_lesson < <(cd "$prefix" && printf '%s\n' "bin/$name" "share/man/man1/$name.1" \
            "share/doc/$name"{,/{"$name",handout}.*.{html,pdf}})
    fi
fi

if (($# > 2)); then
    if ! mkdir -p "$prefix"/{bin,share/man/man1,share/doc} 2>/dev/null || [[ ! -w $prefix/bin || ! -w $prefix/share ]]; then
        echo "$prefix: you cannot write here; run sudo make install, or make install PREFIX=~/.local" >&2
        exit 1
    fi
    stage_command
    stage_lesson "${@:3}"
elif [[ ! -e $prefix/share/lesson-command.list && ! -e $prefix/share/lesson-$name.files && ! ${old_command[*]} ]]; then
    echo "$prefix: nothing of ours is installed here; give the PREFIX that make install had" >&2
    exit 1
fi
"${0%/*}/place.sh" "$staged/command" "$prefix" share/lesson-command.list "${old_command[@]}"
"${0%/*}/place.sh" "$staged/lesson" "$prefix" "share/lesson-$name.files" "${old_lesson[@]}"
