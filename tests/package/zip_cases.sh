# shellcheck shell=bash
# The contents and the size limit of the zip. tools/package_test.sh runs these.

: "${temporary_directory:?}" "${zip:?}"

test_the_zip_holds_the_addon_and_nothing_else() {
	local file
	unzip -Z1 "$zip" >"$temporary_directory/names"
	! grep -vE '^addons/($|tiltcard/)' "$temporary_directory/names" || false
	for file in .shipped_files LICENSE README.md tiltcard.gdextension{,.uid} finishes/gold.tres motions/snappy.tres; do
		grep -x "addons/tiltcard/$file" "$temporary_directory/names"
	done
	diff <(unzip -p "$zip" addons/tiltcard/tiltcard.gdextension | grep -o 'bin/[^"]*' | sort) \
		<(grep -o 'bin/..*' "$temporary_directory/names" | sort)
}

test_the_manifest_has_the_checksum_of_every_file() {
	unzip -q "$zip" -d "$temporary_directory/extracted"
	cd "$temporary_directory/extracted/addons/tiltcard" || return
	diff <(sort .shipped_files) <(find . -type f ! -name .shipped_files -exec cksum {} + | sort)
}

test_the_zip_lists_the_libraries_of_every_platform() {
	cd "$temporary_directory" || return
	mkdir windows web
	touch windows/libtiltcard.windows.x86_64.dll web/libtiltcard.web.wasm32.{threads,nothreads}.wasm
	create_zip "$PWD/build" "$PWD/dist" "$PWD"/{windows,web}
	diff <(unzip -p dist/tiltcard.zip addons/tiltcard/tiltcard.gdextension | grep bin/) - <<-'TEXT'
		web.wasm32.nothreads.single = "bin/libtiltcard.web.wasm32.nothreads.wasm"
		web.wasm32.threads.single = "bin/libtiltcard.web.wasm32.threads.wasm"
		windows.x86_64.single = "bin/libtiltcard.windows.x86_64.dll"
	TEXT
}

test_a_zip_over_the_size_limit_is_not_written() {
	cd "$temporary_directory" || return
	mkdir libraries
	head -c 5000000 /dev/urandom >libraries/libtiltcard.linux.x86_64.so
	! create_zip "$PWD/build" "$PWD/dist" "$PWD/libraries" 2>stderr || false
	grep -F 'must be under 5000000' stderr
	[[ ! -e dist/tiltcard.zip ]]
}
