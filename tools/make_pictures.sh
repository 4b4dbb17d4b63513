#!/usr/bin/env bash
# Draws the pictures in docs/images again: the README's animation, and one picture of each finish.
# It needs the addon built, with ./run build. The frames as Godot drew them stay in out/pictures.
# usage: make_pictures.sh [animation|finishes]
set -euo pipefail
# shellcheck source=tools/common.sh
source "$(dirname "$0")/common.sh"

image_directory=$repository/docs/images
frame_directory=$output_directory/pictures
frames_per_second=16

# capture_frames SCRIPT: runs res://demo/tools/SCRIPT.gd, which saves its pictures in $frame_directory/SCRIPT.
capture_frames() {
	local log=$output_directory/pictures-$1.log
	rm -rf "${frame_directory:?}/$1"
	run_godot_under_xvfb --path "$project_directory" --fixed-fps "$frames_per_second" --disable-vsync \
		--script "res://demo/tools/$1.gd" -- "$frame_directory/$1" >"$log" 2>&1 ||
			exit_with_error "Godot failed: see $log"
	check_log <"$log" || exit_with_error "Godot's log is not clean: see $log"
}

# check_size KILOBYTES FILE...
check_size() {
	local size
	size=$(($(cat "${@:2}" | wc -c) / 1000))
	((size <= $1)) || exit_with_error "the pictures in $(dirname "$2") take $size kB, and the limit is $1."
	echo "Wrote $size kB to $(dirname "$2")"
}

render_animation() {
	capture_frames reel
	# Every frame is a key frame: the encoder takes dark blocks that changed a little for unchanged, which leaves trails.
	img2webp -loop 0 -kmax 1 -lossy -q 58 -m 6 -d $((1000 / frames_per_second)) \
		"$frame_directory"/reel/*.png -o "$image_directory/showcase.webp" >/dev/null
	check_size 4500 "$image_directory/showcase.webp"
}

render_finishes() {
	local picture
	capture_frames finish_pictures
	for picture in "$frame_directory"/finish_pictures/*.png; do
		cwebp -quiet -q 85 -sharp_yuv -resize 528 0 "$picture" \
			-o "$image_directory/finishes/$(basename "$picture" .png).webp"
	done
	check_size 1200 "$image_directory"/finishes/*.webp
}

selection=${1:-}
[[ $selection =~ ^(|animation|finishes)$ ]] || exit_with_error "usage: make_pictures.sh [animation|finishes]"
install_missing_packages webp
find_godot
import_project "$project_directory"
mkdir -p "$image_directory/finishes"

[[ $selection == finishes ]] || render_animation
[[ $selection == animation ]] || render_finishes
