## Reads every setting that a scene stores for the add-on's nodes and resources.


## The add-on's own, without those of the engine's classes.
static func stored_by(object: Object) -> Array[Dictionary]:
	var stored: Array[Dictionary] = []
	var kind := object.get_class()
	while kind.begins_with("Hensa"):
		for property: Dictionary in ClassDB.class_get_property_list(kind, true):
			if property.usage & PROPERTY_USAGE_STORAGE:
				stored.append(property)
		kind = ClassDB.get_parent_class(kind)
	return stored


## By path, such as "HensaGunner3D.skill.spread". A node or a scene is given by its name.
static func under(level: Node) -> Dictionary:
	var settings := {}
	for node: Node in level.get_children():
		_read_object(node, node.name, settings)
	for resource: Resource in level.get_meta("resources"):
		_read_object(resource, resource.get_class(), settings)
	return settings


static func _read_object(object: Object, path: String, settings: Dictionary) -> void:
	for property: Dictionary in stored_by(object):
		_read_value(object.get(property.name), path + "." + property.name, settings)


static func _read_value(value: Variant, path: String, settings: Dictionary) -> void:
	if value is Node:
		settings[path] = str(value.name)
	elif value is PackedScene:
		settings[path] = str(value.get_state().get_node_name(0))
	elif value is Object:
		_read_object(value, path, settings)
	elif value is Array:
		for index: int in value.size():
			_read_value(value[index], "%s[%d]" % [path, index], settings)
	else:
		settings[path] = value
