#!/bin/sh
# Installs pango, chromium or npm if this user may, and otherwise prints the command that does.
set -eu

has() { command -v "$1" >/dev/null; }
name=$1
sudo="sudo "
[ "$(id -u)" != 0 ] || sudo=""

if has apt-get; then
    [ "$name" != pango ] || name="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
    command="${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq $name"
elif has dnf; then
    command="${sudo}dnf install -y $name"
elif has pacman; then
    command="${sudo}pacman -S --noconfirm $name"
elif has apk; then
    command="${sudo}apk add $name"
elif has brew; then
    sudo=""
    [ "$name" != npm ] || name=node
    command="brew install $name"
else
    echo "$1 is missing. Install it with this system's package manager." >&2
    exit 1
fi

if [ -z "$sudo" ] || sudo -n true 2>/dev/null; then
    DEBIAN_FRONTEND=noninteractive sh -c "$command"
else
    printf '%s is missing. Install it with:\n\n    %s\n\n' "$1" "$command" >&2
    exit 1
fi
