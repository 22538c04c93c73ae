# shellcheck shell=bash
# Installs the units, and stops and starts the game. In a chroot, systemd is not running.

UNIT_FILES=(yotbox.service yotbox-poweroff.socket yotbox-poweroff.service yotbox-battery-cut.service)
DEVICES=$UNITS/yotbox.service.d/devices.conf
ENABLED=/etc/systemd/system/multi-user.target.wants/yotbox.service
CUT_ENABLED=/etc/systemd/system/poweroff.target.wants/yotbox-battery-cut.service
RULES=/etc/udev/rules.d/70-yotbox.rules

systemd_is_running() {
    [[ -d /run/systemd/system ]]
}

state_of() {
    if systemd_is_running; then systemctl show --value --property ActiveState "$1"; else echo inactive; fi
}

# all_exist DEVICES, which are paths with spaces between them.
all_exist() {
    local device
    for device in $1; do [[ -e $device ]] || return; done
}

install_units() {
    local unit device device_units=dev-yotbox-gpio.device
    for unit in "${UNIT_FILES[@]}"; do
        write_file "$UNITS/$unit" "$(<"$SOURCE/systemd/$unit")"
    done
    # The game waits for the battery's bus too: DeviceAllow= admits only drivers already loaded.
    for device in $1; do
        device_units+=" $(systemd-escape --path --suffix=device "$device")"
    done
    write_file "$DEVICES" "$(printf '%s\n' '[Unit]' "Wants=$device_units" "After=$device_units")"
    write_file "$RULES" "$(<"$SOURCE/systemd/${RULES##*/}")"
    link "$ENABLED" "$UNITS/yotbox.service"
    link "$CUT_ENABLED" "$UNITS/${CUT_ENABLED##*/}"
}

remove_units() {
    local file
    for file in "$ENABLED" "$CUT_ENABLED" "$RULES" "$DEVICES" "${UNIT_FILES[@]/#/$UNITS/}"; do
        remove "$file"
    done
}

reload_units() {
    if ((changes)) && systemd_is_running; then change "reload systemd and udev" reload_now; fi
}

reload_now() {
    systemctl daemon-reload
    if systemctl --quiet is-active systemd-udevd.service; then
        udevadm control --reload
        # Apply the udev rule to existing devices, or the unit would wait for them until it times out.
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
    if ((changes == 0)) || ! systemd_is_running || ! all_exist "$1"; then
        return
    elif [[ $state_before == active ]]; then
        change "start the game" restart_and_wait
    else
        # The game was not running before, so a failure to start is no reason to roll back.
        change "start the game" systemctl restart --no-block yotbox.service
    fi
}

# Returns once the game has shown its first frame, and fails if it never does.
restart_and_wait() {
    on_failure systemctl stop yotbox.service
    systemctl restart yotbox.service || {
        journalctl --unit yotbox.service --lines 20 --no-pager >&2
        return 1
    }
}

# Restart the old release after a rollback.
resume_game() {
    systemd_is_running || return 0
    reload_now
    [[ $state_before == inactive ]] || systemctl start --no-block yotbox.service
}
