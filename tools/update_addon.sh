#!/usr/bin/env bash
# Copies a staged addon over an older copy, or over nothing. What the user added or changed stays.
# usage: update_addon.sh STAGED_DIR ADDON_DIR
set -euo pipefail

staged_directory=$(cd "${1:?the STAGED_DIR argument is required}" && pwd)
mkdir -p "${2:?the ADDON_DIR argument is required}"
cd "$2"
manifest=.shipped_files

# matches_checksum FILE MANIFEST
matches_checksum() {
	grep -qxF -- "$(cksum "$1")" "$2"
}

# Removes the unmodified shipped files, and the directories that this empties.
remove_shipped_files() {
	local file
	while IFS= read -r file; do
		if matches_checksum "$file" "$manifest"; then
			rm "$file"
			[[ -e $staged_directory/$file ]] || rmdir -p "$(dirname "$file")" 2>/dev/null || true
		fi
	done <<<"$(find . -type f)"
}

# Such a library is too old to keep, and its platform's exports would break without it.
reject_missing_libraries() {
	local file
	for file in ./bin/libtiltcard.*; do
		if [[ -f $file && ! -e $staged_directory/$file ]] && matches_checksum "$file" "$manifest"; then
			echo "error: $PWD has ${file#./}, which this install lacks. Name its platform too, or delete it. Nothing was changed." >&2
			exit 1
		fi
	done
}

# Without a manifest, modified files cannot be detected, so every shipped file is overwritten.
has_manifest=false
if [[ -f $manifest ]]; then
	has_manifest=true
	reject_missing_libraries
	remove_shipped_files
fi

while read -r _ _ file; do
	if $has_manifest && [[ -e $file ]] && ! matches_checksum "$file" "$staged_directory/$manifest"; then
		echo "Kept your ${file#./}. To get the addon's, delete it and install again."
		continue
	fi
	mkdir -p "$(dirname "$file")"
	# Writing into a library that an open editor has loaded would crash it.
	rm -f "$file"
	cp "$staged_directory/$file" "$file"
done <<<"$(cat "$staged_directory/$manifest")"
cp "$staged_directory/$manifest" "$manifest"
