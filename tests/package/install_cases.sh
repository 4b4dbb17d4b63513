# shellcheck shell=bash
# ./run install, into directories old and new. tools/package_test.sh runs these.

: "${repository:?}" "${temporary_directory:?}"

# create_project DIR
create_project() {
	mkdir "$1"
	echo config_version=5 >"$1/project.godot"
}

test_install_refuses_a_directory_that_is_not_a_project() {
	local directory
	mkdir "$temporary_directory/plain"
	for directory in "$temporary_directory/plain" "$temporary_directory/missing"; do
		! "$repository/run" install "$directory" 2>"$temporary_directory/stderr" || false
		grep -F "'$directory' is not a Godot project" "$temporary_directory/stderr"
	done
	[[ -z $(ls -A "$temporary_directory/plain") && ! -e $temporary_directory/missing ]]
}

test_install_into_a_new_project_by_a_relative_path() {
	create_game "$temporary_directory/my game" cards
	cd "$temporary_directory" || return
	"$repository/run" install "my game"
	import_project "my game"
	run_and_check_log run_godot_under_xvfb --path "my game" -- "$temporary_directory/picture.png"
	check_picture cards
}

test_install_over_an_older_copy_keeps_user_files() {
	local old_release=$temporary_directory/old_release addon=$temporary_directory/older/addons/tiltcard
	mkdir -p "$old_release"/{finishes,shaders,retired}
	(
		cd "$old_release" || exit
		echo old | tee finishes/{gold,foil,dropped,dropped_but_edited}.tres shaders/card.gdshaderinc retired/script.gd
		cksum ./*/* >.shipped_files
	)
	create_project "$temporary_directory/older"
	"$repository/tools/update_addon.sh" "$old_release" "$addon"
	# Two of them are edits, and the last has a name that the new version uses.
	local file user_files=(finishes/{gold,dropped_but_edited}.tres "finishes/my own.tres" ../other_addon.gd finishes/pearl.tres)
	(cd "$addon" && echo mine | tee "${user_files[@]}")

	"$repository/run" install "$temporary_directory/older" >"$temporary_directory/report"
	for file in "${user_files[@]}"; do
		[[ $(cat "$addon/$file") == mine ]]
	done
	diff <(grep -o '^Kept your [a-z/]*' "$temporary_directory/report") <(printf 'Kept your finishes/%s\n' gold pearl)
	for file in finishes/foil.tres shaders/card.gdshaderinc; do
		cmp "$addon/$file" "$repository/project/addons/tiltcard/$file"
	done
	[[ ! -e $addon/finishes/dropped.tres && ! -e $addon/retired ]]
}

test_install_over_a_copy_with_no_manifest_removes_nothing() {
	local addon=$temporary_directory/unlisted/addons/tiltcard
	create_project "$temporary_directory/unlisted"
	mkdir -p "$addon"
	echo old | tee "$addon"/{README.md,notes.txt}
	"$repository/run" install "$temporary_directory/unlisted"
	cmp "$addon/README.md" "$repository/project/addons/tiltcard/README.md"
	[[ $(cat "$addon/notes.txt") == old ]]
}

test_install_refuses_to_drop_another_platforms_library() {
	local addon=$temporary_directory/wider/addons/tiltcard
	create_project "$temporary_directory/wider"
	mkdir -p "$addon/bin"
	(cd "$addon" && echo old >bin/libtiltcard.windows.x86_64.dll && cksum ./bin/* >.shipped_files)
	! "$repository/run" install "$temporary_directory/wider" 2>"$temporary_directory/stderr" || false
	grep -F "bin/libtiltcard.windows.x86_64.dll, which this install lacks" "$temporary_directory/stderr"
	[[ $(find "$addon" -type f | wc -l) == 2 ]]
}

test_the_native_library_loads_without_the_compiler_runtime() {
	"$repository/tools/build_libraries.sh" native
	"$repository/tools/check_libraries.sh" native
}
