# shellcheck shell=bash
# Builds and switches releases. Each has its own virtual environment; a symlink selects one.

CURRENT=$PREFIX/current
SAVES_BACKUP=/var/backups/yotbox
GAMES=(superyot yahtzee yahtzee-official)
PACKAGES=(
    python3-venv
    python3-lgpio python3-spidev       # pip has no working wheels of these
    python3-numpy libopenblas0-pthread # NumPy publishes no wheels for 32-bit ARM
    python3-pil libxcb1                # nor does Pillow, and piwheels' build needs these libraries
)

install_packages() {
    local package missing=()
    for package in "${PACKAGES[@]}"; do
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
            find pyproject.toml firmware hal -name __pycache__ -prune -o -type f -print0 |
                LC_ALL=C sort -z | xargs -0 sha256sum
        } | sha256sum
    )
    echo "$PREFIX/releases/${digest:0:12}"
}

is_current() {
    [[ $(readlink "$CURRENT") == "$1" && -x $1/bin/yotbox ]]
}

build_release() {
    change "build $1" make_environment "$1"
    change "play a turn with it on mock hardware" smoke_test "$1"
}

make_environment() {
    on_failure rm -rf "$1"
    /usr/bin/python3 -I -m venv --clear --system-site-packages "$1"
    # -I, or pip would count on packages in root's home that the game cannot see.
    "$1/bin/python" -I -m pip install --quiet --no-cache-dir --disable-pip-version-check \
        --prefer-binary --no-warn-conflicts "$SOURCE"
}

smoke_test() {
    as_yotbox "$1/bin/yotbox" script --new "${GAMES[0]}" --players Ann 'roll*4' >/dev/null
}

as_yotbox() {
    (cd / && umask 027 && setpriv --reuid yotbox --regid yotbox --init-groups env HOME="$SAVES" "$@")
}

switch_to() {
    local game
    stop_game
    if [[ -d $SAVES ]]; then
        change "copy the saves to $SAVES_BACKUP" back_up_saves
    fi
    change "give $SAVES to the user yotbox" set_saves_owner
    for game in "${GAMES[@]}"; do
        change "build the strategy table of $game" \
            as_yotbox "$1/bin/yotbox" solve "$game" --data-dir "$SAVES"
    done
    link "$CURRENT" "$1"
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
