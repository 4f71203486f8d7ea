## Saves a scene in which every stored property of the add-on's nodes and resources is off its default. The root's
## metadata lists those values, in a form that loads without the add-on. Run it once with each release's add-on:
##     godot --headless --script save_every_setting.gd -- bindings/godot/tests/saved/v1_1_0.tscn
extends SceneTree

const Settings := preload("settings.gd")

var _level := Node.new()
var _filled: Array[String] = []
var _count := 0


func _initialize() -> void:
	_level.name = "Level"
	var classes := Array(ClassDB.get_class_list()).filter(_is_saved)
	for kind: String in classes:
		if ClassDB.is_parent_class(kind, "Node"):
			_add(_make(kind), kind)
	# A game's own scripts may export the resources that no node holds.
	_level.set_meta("resources", classes.filter(func(kind: String) -> bool: return kind not in _filled).map(_make))
	_level.set_meta("settings", Settings.under(_level))
	var scene := PackedScene.new()
	scene.pack(_level)
	_level.free()
	quit(ResourceSaver.save(scene, OS.get_cmdline_user_args()[0]))


func _is_saved(kind: String) -> bool:
	var is_stored := ClassDB.is_parent_class(kind, "Node") or ClassDB.is_parent_class(kind, "Resource")
	return kind.begins_with("Hensa") and is_stored and ClassDB.can_instantiate(kind)


func _add(node: Node, label: String) -> Node:
	node.name = label
	_level.add_child(node)
	node.owner = _level
	return node


func _make(kind: String) -> Object:
	var object: Object = ClassDB.instantiate(kind)
	_filled.append(kind)
	for property: Dictionary in Settings.stored_by(object):
		var default: Variant = object.get(property.name)
		object.set(property.name, _other_value(property, default, kind.ends_with("2D")))
		assert(not is_same(object.get(property.name), default), "%s.%s is unchanged" % [kind, property.name])
	return object


## No two numbers are alike, so a value that lands in another property shows.
func _other_value(property: Dictionary, default: Variant, is_2d: bool) -> Variant:
	_count += 1
	var number := (2 * _count + 1) / 1024.0
	var vector: Variant = Vector3(number, 2, 3)
	if is_2d:
		vector = Vector2(number, 2)
	match property.type:
		TYPE_BOOL:
			return not default
		TYPE_INT:
			return default + (1 if property.hint == PROPERTY_HINT_ENUM else _count)
		TYPE_FLOAT:
			return number
		TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			return type_convert([vector, 2 * vector], property.type)
		TYPE_ARRAY:
			return [_make(property.hint_string.get_slice(":", 1) if ":" in property.hint_string else property.hint_string)]
		TYPE_OBJECT:
			return _object_for(property.hint_string)
	return vector


func _object_for(kind: String) -> Object:
	if ClassDB.is_parent_class(kind, "Node"):
		return _add(ClassDB.instantiate(kind), "Node%d" % _count)
	if kind != "PackedScene":
		return _make(kind)
	var scene := PackedScene.new()
	var content := Node.new()
	content.name = "Scene%d" % _count
	scene.pack(content)
	content.free()
	return scene
