# shellcheck shell=bash
# Edits the boot partition and applies --tune. Our lines in config.txt form one marked block.

BEGIN='# BEGIN yotbox'
END='# END yotbox'
MODULES=/etc/modules-load.d/yotbox.conf
TUNED=$PREFIX/tuned
TUNING=(disable_splash=1 boot_delay=0 camera_auto_detect=0 display_auto_detect=0)
# Services that slow the boot by using the SD card and CPU. Wi-Fi and SSH are left alone.
UNNEEDED=(
    apt-daily apt-daily-upgrade man-db e2scrub_reap bluetooth hciuart ModemManager
    NetworkManager-wait-online triggerhappy udisks2
)

write_configuration() {
    [[ ! -e $CONFIG ]] || return 0
    write_file "$CONFIG" "$(sed "s/^board = \"yotbox\"/board = \"${1:-yotbox}\"/" "$SOURCE/systemd/yotbox.toml")"
}

# set_up_boot DEVICES TUNE OVERLAY, where TUNE is true, false, or empty to leave it as it is.
set_up_boot() {
    local tune=$2 lines=()
    [[ $tune ]] || if [[ -e $TUNED ]]; then tune=true; else tune=false; fi
    [[ $1 != */dev/spidev* ]] || lines+=(dtparam=spi=on)
    [[ -z $3 ]] || lines+=("$3")
    if [[ $1 == */dev/i2c-* ]]; then
        lines+=(dtparam=i2c_arm=on)
        # Only a panel needs the speed. A battery alone is safer at the usual 100 kHz.
        [[ $1 == */dev/spidev* ]] || lines+=(dtparam=i2c_arm_baudrate=400000)
        write_file "$MODULES" i2c-dev
    else
        remove "$MODULES"
    fi
    if $tune; then
        lines+=("${TUNING[@]}")
        disable_unneeded
    else
        enable_unneeded
    fi
    [[ -e $CONFIG_TXT.before-yotbox ]] ||
        change "back up $CONFIG_TXT" replace "$CONFIG_TXT.before-yotbox" cp "$CONFIG_TXT"
    edit_config_txt "${lines[@]}"
}

restore_boot() {
    enable_unneeded
    remove "$MODULES"
    [[ ! -f $CONFIG_TXT ]] || edit_config_txt
}

edit_config_txt() {
    local text
    text=$(with_block "$@" <"$CONFIG_TXT" && echo .) # the dot keeps blank lines at the end
    text=${text%.}
    write_file "$CONFIG_TXT" "${text%$'\n'}"
}

# Uses a drop-in condition, not masking: unmasking later would also undo the owner's own masks.
disable_unneeded() {
    local unit
    write_file "$TUNED" "Undo this with systemd/install --no-tune."
    for unit in "${UNNEEDED[@]}"; do
        write_file "$UNITS/$unit.service.d/yotbox.conf" $'[Unit]\nConditionPathExists=!'"$TUNED"
    done
}

enable_unneeded() {
    local file
    for file in "$UNITS"/*.service.d/yotbox.conf "$TUNED"; do
        remove "$file"
    done
}

block_is_whole() {
    local marks
    marks=$(tr -d '\r' | grep -Fx -e "$BEGIN" -e "$END" || true)
    [[ -z $marks || $marks == "$BEGIN"$'\n'"$END" ]]
}

# with_block LINE...: filter config.txt, setting our block to these lines; none removes it.
with_block() {
    local block=''
    # [all] ends any filter above, such as [pi5], that would hide the lines from this Pi.
    (($# == 0)) || block=$(printf '%s\n' "$BEGIN" '[all]' "$@" "$END")
    block=$block awk -v begin="$BEGIN" -v end="$END" '
        function emit(    text) {
            text = ENVIRON["block"]
            gsub(/\n/, cr "\n", text)
            if (text != "") print text cr
            done = 1
        }
        { line = $0; has_cr = sub(/\r$/, "", line) }
        NR == 1 && has_cr { cr = "\r" }
        line == begin { inside = 1; emit(); next }
        line == end { inside = 0; unfiltered = ENVIRON["block"] == "" && filtered; next }
        inside { next }
        # Lines that the owner added below the block relied on its [all], so keep that.
        unfiltered { print "[all]" cr; unfiltered = 0 }
        line ~ /^\[/ { filtered = line !~ /^\[all\]/ }
        { print }
        END { if (!done) emit() }
    '
}
