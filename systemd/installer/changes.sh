# shellcheck shell=bash
# Helpers for every change to the system. Each change is printed, skipped in a dry run or when
# already made, and rolled back if a later step fails.

changes=0
undo_steps=()

refuse() {
    echo "install: $1" >&2
    exit 2
}

# change DESCRIPTION COMMAND...: run the command, or in a dry run only describe it.
change() {
    changes=$((changes + 1))
    if $dry_run; then
        echo "would $1"
    else
        echo "- $1"
        current_step=$1
        "${@:2}"
    fi
}

report() {
    if ((changes == 0)); then
        echo "Nothing to change."
    elif $dry_run; then
        echo "This was a dry run: nothing has changed."
    else
        echo "$1"
    fi
}

begin_changes() {
    state_before=$(state_of yotbox.service)
    $dry_run && return
    scratch=$(mktemp -d)
    current_step=start
    trap on_exit EXIT
    trap 'exit 1' HUP INT PIPE TERM # a dropped SSH connection is a failure like any other
}

# on_failure COMMAND...: add a rollback step. Steps run in reverse order.
on_failure() {
    undo_steps=("${*@Q}" "${undo_steps[@]}")
}

commit_changes() {
    undo_steps=()
    $dry_run || ((changes == 0)) || sync
}

on_exit() {
    local status=$? step outcome="the earlier state is back"
    set +e
    trap '' HUP INT PIPE TERM
    if ((status)); then
        for step in "${undo_steps[@]}"; do
            eval "$step" || outcome="not all could be taken back, so run this again"
        done
        ((${#undo_steps[@]} == 0)) || resume_game
        echo "install: could not $current_step; $outcome" >&2
        status=1
    fi
    rm -rf "$scratch"
    exit "$status"
}

# write_file FILE TEXT
write_file() {
    cmp -s "$1" - <<<"$2" || change "write $1" replace "$1" write_text "$2"
}

# link NAME TARGET
link() {
    [[ $(readlink "$1") == "$2" ]] || change "link $1 to $2" replace "$1" ln -sfn "$2"
}

remove() {
    [[ ! -e $1 && ! -L $1 ]] || change "remove $1" remove_now "$1"
}

# replace PATH COMMAND...: COMMAND writes the new file to the path given as its last argument.
replace() {
    save_for_rollback "$1"
    replace_atomically "$@"
}

# Write and then rename, so that a power cut leaves the old file or the new one.
replace_atomically() {
    mkdir -p "${1%/*}" && "${@:2}" "$1.new" && sync --file-system "${1%/*}" && mv -T "$1.new" "$1"
}

write_text() {
    printf '%s\n' "$1" >"$2"
}

remove_now() {
    save_for_rollback "$1"
    delete "$1"
}

delete() {
    rm -f "$1" "$1.new" || return
    if [[ -d ${1%/*} && $1 == *.service.d/* ]]; then
        rmdir --ignore-fail-on-non-empty "${1%/*}"
    fi
}

save_for_rollback() {
    local copy=$scratch/${#undo_steps[@]}
    if [[ -e $1 || -L $1 ]]; then
        cp -P "$1" "$copy"
        on_failure replace_atomically "$1" cp -PT "$copy"
    else
        on_failure delete "$1"
    fi
}
