# Writes the checksum of each file in ADDON_DIR to .shipped_files, by which tools/update_addon.sh detects the
# files that a user has added or modified.

file(GLOB_RECURSE shipped_files RELATIVE "${ADDON_DIR}" "${ADDON_DIR}/*")
list(REMOVE_ITEM shipped_files .shipped_files)
list(TRANSFORM shipped_files PREPEND ./)
execute_process(COMMAND cksum ${shipped_files}
	WORKING_DIRECTORY "${ADDON_DIR}"
	OUTPUT_FILE "${ADDON_DIR}/.shipped_files"
	COMMAND_ERROR_IS_FATAL ANY)
