# shellcheck shell=bash
# Checks that run before anything is changed.

NEEDED_MB=500 # for the packages, the new virtual environment and the previous one

check_system() {
    local codename
    # shellcheck source=/dev/null
    codename=$(source /etc/os-release && echo "${VERSION_CODENAME-}")
    [[ -e /etc/rpi-issue ]] || refuse "this is not Raspberry Pi OS (it has no /etc/rpi-issue)"
    [[ $codename == bookworm || $codename == trixie ]] ||
        refuse "Raspberry Pi OS '$codename' is not supported; use Bookworm or Trixie"
    [[ -f $CONFIG_TXT ]] || refuse "$CONFIG_TXT is missing; is the boot partition mounted?"
    check_access
}

check_access() {
    $dry_run || ((EUID == 0)) || refuse "this needs root; run it with sudo"
    if grep -qs overlayroot=tmpfs /proc/cmdline; then
        refuse "the read-only overlay is on and would forget this; turn it off in raspi-config"
    fi
    [[ -f $CONFIG_TXT ]] || return 0
    ((EUID != 0)) || [[ -w $CONFIG_TXT ]] ||
        refuse "$CONFIG_TXT is read-only; run 'sudo mount -o remount,rw ${CONFIG_TXT%/*}'"
    block_is_whole <"$CONFIG_TXT" ||
        refuse "$CONFIG_TXT needs one '$BEGIN' line and then one '$END' line, or neither"
    exec {lock}<"${CONFIG_TXT%/*}"
    flock --nonblock "$lock" || refuse "another install is running"
}

check_space() {
    local free
    free=$(df --block-size=1M --output=avail "${PREFIX%/*}" | tail -n 1)
    ((free >= NEEDED_MB)) || refuse "${PREFIX%/*} has $((free)) MB free and needs $NEEDED_MB"
}

# board_devices BOARD [overlays]: print the paths of the board's buses, or else its overlays.
# Nothing is installed yet, so this runs from the source tree.
board_devices() {
    PYTHONPATH=$SOURCE /usr/bin/python3 -B -s "$SOURCE/systemd/installer/devices.py" "$CONFIG" "$@"
}
