extends Logger
## Collects the errors and warnings that Godot prints, so that tests can expect or forbid them.

var _mutex := Mutex.new()
var _entries: Array[String] = []


func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
	_mutex.lock()
	_entries.append(("%s %s" % [code, rationale]).strip_edges())
	_mutex.unlock()


## Returns what was printed since the last call.
func take_entries() -> Array[String]:
	_mutex.lock()
	var taken := _entries
	_entries = []
	_mutex.unlock()
	return taken
