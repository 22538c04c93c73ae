# shellcheck shell=bash
# The units, and stopping and starting the game. In a chroot there is no systemd to tell.

UNIT_FILES=(yotbox.service yotbox-poweroff.socket yotbox-poweroff.service)
DEVICES=$UNITS/yotbox.service.d/devices.conf
ENABLED=/etc/systemd/system/multi-user.target.wants/yotbox.service
RULES=/etc/udev/rules.d/70-yotbox.rules

booted() {
    [[ -d /run/systemd/system ]]
}

state_of() {
    if booted; then systemctl show --value --property ActiveState "$1"; else echo inactive; fi
}

install_units() {
    local unit waits
    for unit in "${UNIT_FILES[@]}"; do
        put "$UNITS/$unit" "$(<"$SOURCE/systemd/$unit")"
    done
    waits="dev-yotbox-gpio.device $(systemd-escape --path --suffix=device "$1")"
    put "$DEVICES" "$(printf '%s\n' '[Unit]' "Wants=$waits" "After=$waits")"
    put "$RULES" "$(<"$SOURCE/systemd/${RULES##*/}")"
    link "$ENABLED" "$UNITS/yotbox.service"
}

remove_units() {
    local file
    for file in "$ENABLED" "$RULES" "$DEVICES" "${UNIT_FILES[@]/#/$UNITS/}"; do
        remove "$file"
    done
}

reload_units() {
    if ((changes)) && booted; then change "reload systemd and udev" reload_now; fi
}

reload_now() {
    systemctl daemon-reload
    if systemctl --quiet is-active systemd-udevd.service; then
        udevadm control --reload
        # Tag the devices that are there already, or the unit would wait for them in vain.
        udevadm trigger --subsystem-match={gpio,spidev,i2c-dev}
    fi
}

stop_game() {
    local unit
    for unit in yotbox.service yotbox-poweroff.socket; do
        [[ $(state_of "$unit") == inactive ]] || change "stop $unit" systemctl stop "$unit"
    done
}

start_game() {
    reload_units
    if ((changes == 0)) || ! booted || [[ ! -e $1 ]]; then
        return
    elif [[ $state_before == active ]]; then
        change "start the game" restart_and_wait
    else
        # It was not playing before, so its failing now would say nothing against this release.
        change "start the game" systemctl restart --no-block yotbox.service
    fi
}

# This returns at the first frame, and fails if there is none.
restart_and_wait() {
    on_failure systemctl stop yotbox.service
    systemctl restart yotbox.service || {
        journalctl --unit yotbox.service --lines 20 --no-pager >&2
        return 1
    }
}

# After a failure has been taken back.
resume_game() {
    booted || return 0
    reload_now
    [[ $state_before == inactive ]] || systemctl start --no-block yotbox.service
}
