# shellcheck shell=bash
# Builds and switches releases. Each has its own virtual environment; a symlink selects one.

CURRENT=$PREFIX/current
SAVES_BACKUP=/var/backups/yotbox
STAGING=$PREFIX/staging # where a new release builds its tables, while the old one plays
LOCK=$SOURCE/systemd/requirements.lock
PACKAGES=(python3-venv python3-spidev) # pip has no wheel of spidev
# PyPI has no wheels of these for 32-bit ARM, so they come from apt or from piwheels, unlocked.
COMPILED='cbor2|gpiod|numpy|pillow'
PACKAGES_32_BIT=(python3-numpy libopenblas0-pthread python3-pil libxcb1)

is_32_bit() {
    [[ $(dpkg --print-architecture) == armhf ]]
}

install_packages() {
    local package wanted=("${PACKAGES[@]}") missing=()
    ! is_32_bit || wanted+=("${PACKAGES_32_BIT[@]}")
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} == 0)) || change "install ${missing[*]}" apt_install "${missing[@]}"
}

apt_install() {
    apt-get -qq update
    DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
        install --no-install-recommends "$@"
}

add_user() {
    getent passwd yotbox >/dev/null || change "add the user yotbox" useradd --system --user-group \
        --groups gpio,spi,i2c --home-dir "$SAVES" --no-create-home --shell /usr/sbin/nologin yotbox
}

# The path contains a hash of the source and the Python, so the same source is never built twice.
release_path() {
    local digest
    digest=$(
        cd "$SOURCE" || exit
        {
            realpath /usr/bin/python3
            find pyproject.toml firmware hal systemd/{launcher,requirements.lock} \
                -name __pycache__ -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
        } | sha256sum
    )
    echo "$PREFIX/releases/${digest:0:12}"
}

is_current() {
    [[ $(readlink "$CURRENT") == "$1" && -x $1/bin/yotbox ]]
}

build_release() {
    change "build $1" make_environment "$1"
    change "build the strategy tables" build_tables "$1"
    change "play a turn with it on mock hardware" smoke_test "$1"
}

make_environment() {
    on_failure rm -rf "$1"
    /usr/bin/python3 -I -m venv --clear --system-site-packages "$1"
    install_dependencies "$1"
    install_program "$1"
}

install_dependencies() {
    local locked=(--require-hashes --no-deps --only-binary=:all: --requirement)
    if is_32_bit; then
        pip_install "$1" "${locked[@]}" <(lock_without_compiled)
        pip_install "$1" --prefer-binary --requirement <(declared_dependencies)
    else
        pip_install "$1" "${locked[@]}" "$LOCK"
    fi
}

pip_install() {
    # -I, or pip would count on packages in root's home that the game cannot see.
    "$1/bin/python" -I -m pip install --quiet --no-cache-dir --disable-pip-version-check \
        --no-warn-conflicts "${@:2}"
}

lock_without_compiled() {
    awk -v compiled="^($COMPILED)==" '/^[a-z]/ { skip = $0 ~ compiled } !skip' "$LOCK"
}

declared_dependencies() {
    /usr/bin/python3 -I -c 'import sys, tomllib
print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' <"$SOURCE/pyproject.toml"
}

# The program is copied: to build a wheel of it, pip would fetch and run tools that are not locked.
install_program() {
    local site=("$1"/lib/python3*/site-packages)
    cp -r --no-preserve=mode "$SOURCE"/{firmware,hal} "${site[0]}"
    "$1/bin/python" -I -m compileall -q -f "${site[0]}"/{firmware,hal}
    sed "1s|/usr/bin/python3|$1/bin/python|" "$SOURCE/systemd/launcher" >"$1/bin/yotbox"
    chmod +x "$1/bin/yotbox"
}

# Those of the built-in games. It starts from a copy of the old tables, as most will not change.
build_tables() {
    local games game
    on_failure rm -rf "$STAGING"
    rm -rf "$STAGING"
    mkdir "$STAGING"
    cp "$SOURCE/systemd/yotbox.toml" "$STAGING" # a configuration with no house rules beside it
    [[ ! -d $SAVES/tables ]] || cp -a "$SAVES/tables" "$STAGING"
    chown -R yotbox: "$STAGING"
    games=$(as_yotbox "$1/bin/yotbox" games --json --config "$STAGING/yotbox.toml" |
        /usr/bin/python3 -I "$SOURCE/systemd/game_ids.py")
    for game in $games; do
        as_yotbox "$1/bin/yotbox" solve "$game" --data-dir "$STAGING"
    done
}

smoke_test() {
    as_yotbox "$1/bin/yotbox" script --config "$STAGING/yotbox.toml" --data-dir "$STAGING" \
        'roll*12' >/dev/null
}

as_yotbox() {
    (cd / && umask 027 && setpriv --reuid yotbox --regid yotbox --init-groups env HOME="$SAVES" "$@")
}

switch_to() {
    stop_game
    if [[ -d $SAVES ]]; then
        change "copy the saves to $SAVES_BACKUP" back_up_saves
    fi
    change "give $SAVES to the user yotbox" set_saves_owner
    change "move the tables to $SAVES" move_tables
    link "$CURRENT" "$1"
}

move_tables() {
    rm -rf "$SAVES/tables"
    mv "$STAGING/tables" "$SAVES"
    rm -rf "$STAGING"
}

set_saves_owner() {
    mkdir -p "$SAVES"
    chown -R yotbox: "$SAVES"
    chmod 0750 "$SAVES"
}

# A new release might migrate the saves to a format that the old one cannot read, and then fail.
back_up_saves() {
    rm -rf "$SAVES_BACKUP.new"
    mkdir -p "$SAVES_BACKUP.new"
    cp -a "$SAVES/." "$SAVES_BACKUP.new"
    sync --file-system "$SAVES_BACKUP.new"
    rm -rf "$SAVES_BACKUP"
    mv "$SAVES_BACKUP.new" "$SAVES_BACKUP"
    on_failure restore_saves
}

# Replace only the directory's contents: it may be a mount point.
restore_saves() {
    find "$SAVES/" -mindepth 1 -delete && cp -a "$SAVES_BACKUP/." "$SAVES" && sync
}

remove_releases_except() {
    local release
    for release in "$PREFIX"/releases/*; do
        [[ $release == "$1" ]] || change "remove $release" rm -rf "$release"
    done
}
