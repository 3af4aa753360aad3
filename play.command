#!/bin/sh
# Starts Felt Blackjack on macOS or Linux: finds Python 3.11 or later, and runs play.py with it.

script=$0
if [ -L "$script" ]; then
    script=$(readlink -f "$script")
fi
case $script in
    */*) here=${script%/*} ;;
    *) here=. ;;
esac

# A double-click may not get the PATH of a terminal, so the usual places are tried too.
find_python() {
    for python in "$here/.venv/bin/python" python3 python3.15 python3.14 python3.13 python3.12 python3.11 python \
        /opt/homebrew/bin/python3 /usr/local/bin/python3 \
        /Library/Frameworks/Python.framework/Versions/Current/bin/python3; do
        "$python" -ISc 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1 && return 0
    done
    return 1
}

start() {
    if find_python; then
        export BLACKJACK_LAUNCHER=1
        exec "$python" "$here/play.py" "$@"
    fi
    found=$(python3 --version 2>/dev/null) || found="no Python"
    echo "Error: The game needs Python 3.11 or later, and found $found." >&2
    echo "Install a current Python from https://www.python.org/downloads/ and start the game again." >&2
    return 1
}

# With no terminal, as after a double-click on Linux, a failure is shown in a dialogue box.
show_box() {
    if command -v zenity; then
        zenity --error --no-markup --title "Felt Blackjack" --text "$1"
    else
        kdialog --error "$1" || xmessage -center "$1" || notify-send "Felt Blackjack" "$1"
    fi
}

if [ $# -gt 0 ]; then
    # Arguments mean a terminal, which keeps any message on screen by itself.
    start "$@"
elif [ -t 2 ] || [ -z "$DISPLAY$WAYLAND_DISPLAY" ]; then
    (start) && exit 0
    status=$?
    if [ -t 0 ]; then
        echo "Press Enter to close." >&2
        read -r _
    fi
    exit $status
else
    if [ ! -e "$here/.venv/receipt.json" ]; then
        notify-send "Felt Blackjack" "Setting up. This takes a minute or so, once." >/dev/null 2>&1 &
    fi
    said=$(start 2>&1) && exit 0
    status=$?
    printf '%s\n' "$said" >&2
    show_box "$(printf '%s\n' "$said" | tail -n 12)" </dev/null >/dev/null 2>&1 &
    exit $status
fi
