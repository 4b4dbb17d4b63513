#!/usr/bin/env bash
# Unpacks Debian testing's Godot, its export templates and Mesa's software drivers into one
# directory, and leaves the system's packages alone. DIR/godot then starts it.
set -euo pipefail

target=$(realpath -m "${1:?usage: unpack_godot.sh DIR}")
suite=forky
packages=(godot godot-template-release godot-template-debug
	libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libgles2 libvulkan1 mesa-vulkan-drivers)
apt_dir=$target/apt
root=$target/root

download_packages() {
	local mirror
	# shellcheck disable=SC2016 # apt expands the field, not the shell.
	mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
	[[ -n $mirror ]] || { echo "No Debian mirror is known: run 'apt-get update' first." >&2; exit 1; }
	mkdir -p "$apt_dir"/{parts,lists/partial,cache/archives/partial}
	: >"$apt_dir/status"
	echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
		>"$apt_dir/sources.list"
	local options=(-qq
		-o "Dir::Etc::sourcelist=$apt_dir/sources.list" -o "Dir::Etc::sourceparts=$apt_dir/parts"
		-o "Dir::State::Lists=$apt_dir/lists" -o "Dir::State::status=$apt_dir/status"
		-o "Dir::Cache=$apt_dir/cache" -o "APT::Sandbox::User=$(id -un)"
		-o Debug::NoLocking=1 -o Acquire::Retries=3)
	apt-get "${options[@]}" update
	apt-get "${options[@]}" install -y --download-only --no-install-recommends "${packages[@]}"
}

unpack_packages() {
	mkdir -p "$root"
	for archive in "$apt_dir"/cache/archives/*.deb; do dpkg -x "$archive" "$root"; done
	rm -rf "$apt_dir"
}

relink_binaries() {
	local libraries loader program
	libraries=$(echo "$root"/usr/lib/*-linux-gnu)
	loader=$(echo "$libraries"/ld-linux-*.so.*)
	while IFS= read -r program; do
		patchelf --set-interpreter "$loader" --force-rpath \
			--set-rpath "$libraries:$libraries/pulseaudio" "$program"
	done < <(find "$root" -type f -executable -size +20M -path '*godot*')
	# Their own run paths would lead back to the system's older libraries.
	find "$libraries" -type f \( -name 'libpulse*' -o -name 'libLLVM*' \) \
		-exec patchelf --remove-rpath {} \;
	cat >"$target/godot" <<-LAUNCHER
		#!/bin/sh
		export VK_DRIVER_FILES="$(echo "$root"/usr/share/vulkan/icd.d/lvp_icd*.json)"
		export LIBGL_DRIVERS_PATH="$libraries/dri"
		exec "$(find "$root/usr" -type f -executable -name godot | sed -n 1p)" "\$@"
	LAUNCHER
	chmod +x "$target/godot"
}

rm -rf "$root" "$apt_dir"
download_packages
unpack_packages
relink_binaries
