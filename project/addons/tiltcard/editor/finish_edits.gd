@tool
## Changes a card's stack of finishes, with undo. Each amount stays with its finish.

const MOST_FINISHES := 8


static func has(card: Node, finish: Resource) -> bool:
	return finish in _finishes_of(card)


static func is_full(card: Node) -> bool:
	return _finishes_of(card).size() >= MOST_FINISHES


static func add(card: Node, finish: Resource, amount: float) -> void:
	var finishes := _finishes_of(card)
	var amounts := _amounts_of(card)
	amounts[finishes.size()] = amount
	finishes.append(finish)
	_commit("Add Finish", card, finishes, amounts)


static func remove(card: Node, finish: Resource) -> void:
	var finishes := _finishes_of(card)
	var amounts := _amounts_of(card)
	var index := finishes.find(finish)
	finishes.remove_at(index)
	amounts.remove_at(index)
	amounts.append(1.0)
	_commit("Remove Finish", card, finishes, amounts)


static func _finishes_of(card: Node) -> Array:
	return card.get(&"finishes")


static func _amounts_of(card: Node) -> Array[float]:
	var amounts: Array[float] = []
	for index in MOST_FINISHES:
		amounts.append(card.call(&"get_finish_amount", index))
	return amounts


static func _commit(title: String, card: Node, finishes: Array, amounts: Array[float]) -> void:
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(title, UndoRedo.MERGE_DISABLE, card)
	history.add_do_property(card, &"finishes", finishes)
	history.add_undo_property(card, &"finishes", _finishes_of(card))
	var amounts_before := _amounts_of(card)
	for index in MOST_FINISHES:
		history.add_do_method(card, &"set_finish_amount", index, amounts[index])
		history.add_undo_method(card, &"set_finish_amount", index, amounts_before[index])
	history.commit_action()
