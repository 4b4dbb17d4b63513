#include "binding/class_record.h"

#include "binding/errors.h"

#include <algorithm>
#include <mutex>

namespace tiltcard::binding {

namespace {

std::vector<std::unique_ptr<ClassRecord>> records;

Instance& to_instance(GDExtensionClassInstancePtr instance) {
	return *static_cast<Instance*>(instance);
}

const StringName& to_name(GDExtensionConstStringNamePtr name) {
	return *static_cast<const StringName*>(name);
}

GDExtensionBool store(std::optional<Variant> value, GDExtensionVariantPtr result) {
	if (value) {
		*static_cast<Variant*>(result) = std::move(*value);
	}
	return static_cast<GDExtensionBool>(value.has_value());
}

void report_wrong_type(const BoundMethod& method, const Instance* self, std::size_t index, const Variant& value) {
	const PropertyInfo& argument = method.arguments[index];
	const bool is_object = argument.type == GDEXTENSION_VARIANT_TYPE_OBJECT;
	report_error(self != nullptr ? self->get_object() : Object(),
	             argument.name.utf8() + " cannot be " + describe_value(value) + ": " + method.name.utf8() +
	                 "() takes a " + (is_object ? argument.class_name.utf8() : get_type_name(argument.type)) + ".");
}

// The engine checks neither the count nor the types of a dynamic call's arguments.
void call_checked(void* userdata, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* arguments,
                  GDExtensionInt argument_count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
	const auto& method = *static_cast<const BoundMethod*>(userdata);
	const auto count = static_cast<std::size_t>(argument_count);
	const std::size_t max_count = method.arguments.size();
	const std::size_t min_count = max_count - method.defaults.size();
	if (count < min_count || count > max_count) {
		*error = {count > max_count ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
		                            : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS,
		          0, static_cast<std::int32_t>(count > max_count ? max_count : min_count)};
		return;
	}
	std::array<const Variant*, 4> values{};
	for (std::size_t index = 0; index < max_count; ++index) {
		values.at(index) =
		    index < count ? static_cast<const Variant*>(arguments[index]) : &method.defaults[index - min_count];
	}
	auto* self = static_cast<Instance*>(instance);
	if (auto returned = method.call(self, values.data())) {
		*static_cast<Variant*>(result) = std::move(*returned);
	} else {
		// This error names the node and the value, so the call is not reported to the engine as failed too.
		report_wrong_type(method, self, returned.error(), *values.at(returned.error()));
	}
	error->error = GDEXTENSION_CALL_OK;
}

// The engine holds a property list between two callbacks, and hands back only the pointer to the views.
// So the owner's address travels in one more view, past the end.
struct PropertyList {
	std::vector<PropertyInfo> properties;
	std::vector<GDExtensionPropertyInfo> views;
};

const GDExtensionPropertyInfo* list_properties(GDExtensionClassInstancePtr instance, std::uint32_t* count) {
	auto list = std::make_unique<PropertyList>();
	list->properties = to_instance(instance).get_dynamic_properties();
	for (PropertyInfo& property : list->properties) {
		list->views.push_back(property.view());
	}
	*count = static_cast<std::uint32_t>(list->views.size());
	list->views.emplace_back().name = list.get();
	return list.release()->views.data();
}

void free_properties(GDExtensionClassInstancePtr /*instance*/, const GDExtensionPropertyInfo* views,
                     std::uint32_t count) {
	const std::unique_ptr<PropertyList> freed(static_cast<PropertyList*>(views[count].name));
}

void add_property_callbacks(GDExtensionClassCreationInfo5& info) {
	using Self = GDExtensionClassInstancePtr;
	using Name = GDExtensionConstStringNamePtr;
	info.get_func = [](Self self, Name name, GDExtensionVariantPtr result) {
		return store(to_instance(self).get_dynamic(to_name(name)), result);
	};
	info.property_can_revert_func = [](Self self, Name name) {
		return static_cast<GDExtensionBool>(to_instance(self).get_dynamic_default(to_name(name)).has_value());
	};
	info.property_get_revert_func = [](Self self, Name name, GDExtensionVariantPtr result) {
		return store(to_instance(self).get_dynamic_default(to_name(name)), result);
	};
	info.validate_property_func = [](Self self, GDExtensionPropertyInfo* property) {
		const bool hidden = !to_instance(self).shows_property(to_name(property->name));
		property->usage &= hidden ? ~usage::edited : ~0U;
		return static_cast<GDExtensionBool>(hidden);
	};
	info.get_property_list_func = list_properties;
	info.free_property_list_func = free_properties;
}

} // namespace

ClassRecord& ClassRecord::add(const StringName& name, const StringName& base, Factory factory, Exposure exposure) {
	ClassRecord& record = *records.emplace_back(std::make_unique<ClassRecord>());
	record.class_name = name;
	record.base_name = base;
	record.factory = factory;
	const GDExtensionClassCreationInfo5 info = record.make_creation_info(exposure);
	api.classdb_register_extension_class5(api.library, &name, &base, &info);
	return record;
}

void ClassRecord::unregister_all() {
	for (; !records.empty(); records.pop_back()) {
		api.classdb_unregister_extension_class(api.library, &records.back()->class_name);
	}
}

Object ClassRecord::instantiate(const StringName& name) {
	const auto is_named = [&](const auto& record) { return record->class_name == name; };
	return (*std::ranges::find_if(records, is_named))->construct(true);
}

Object ClassRecord::construct(bool notify) const {
	const Object object(api.classdb_construct_object2(&base_name));
	api.object_set_instance(object.get_pointer(), &class_name, attach(object.get_pointer()));
	if (notify) {
		object.notification(notification::postinitialize, false);
	}
	return object;
}

Instance* ClassRecord::attach(ObjectPointer object) const {
	// Asking for a binding adds it beside any that other extensions already have on the object.
	// The lock guards `new_instance`. It is not thread_local, since macOS never unloads a library that has such a
	// variable.
	static constinit std::mutex mutex;
	// NOLINTNEXTLINE(misc-const-correctness): the engine takes it as void*.
	static constinit Instance* new_instance = nullptr;
	static constexpr GDExtensionInstanceBindingCallbacks callbacks{
	    [](void* /*token*/, void* /*object*/) -> void* { return new_instance; }, nullptr, nullptr};
	Instance* instance = factory(object).release();
	instance->record = this;
	const std::scoped_lock lock(mutex);
	new_instance = instance;
	api.object_get_instance_binding(object, api.library, &callbacks);
	return instance;
}

GDExtensionClassCreationInfo5 ClassRecord::make_creation_info(Exposure exposure) {
	GDExtensionClassCreationInfo5 info{};
	info.is_exposed = static_cast<GDExtensionBool>(exposure == Exposure::listed);
	info.class_userdata = this;
	info.create_instance_func = [](void* userdata, GDExtensionBool notify) {
		return static_cast<const ClassRecord*>(userdata)->construct(notify != 0).get_pointer();
	};
	info.recreate_instance_func = [](void* userdata, ObjectPointer object) -> GDExtensionClassInstancePtr {
		return static_cast<const ClassRecord*>(userdata)->attach(object);
	};
	info.free_instance_func = [](void* /*userdata*/, GDExtensionClassInstancePtr instance) {
		const std::unique_ptr<Instance> freed(&to_instance(instance));
		api.object_free_instance_binding(freed->get_object().get_pointer(), api.library);
	};
	info.notification_func = [](GDExtensionClassInstancePtr self, std::int32_t what, GDExtensionBool /*reversed*/) {
		to_instance(self).on_notification(what);
	};
	info.get_virtual_func = [](void* userdata, GDExtensionConstStringNamePtr name, std::uint32_t /*hash*/) {
		const auto& known = static_cast<const ClassRecord*>(userdata)->overrides;
		const auto found = std::ranges::find_if(known, [&](auto& entry) { return entry.first == to_name(name); });
		return found != known.end() ? found->second : nullptr;
	};
	info.set_func = [](GDExtensionClassInstancePtr self, GDExtensionConstStringNamePtr name,
	                   GDExtensionConstVariantPtr value) {
		return static_cast<GDExtensionBool>(
		    set_by_name(to_instance(self), to_name(name), *static_cast<const Variant*>(value)));
	};
	add_property_callbacks(info);
	return info;
}

void ClassRecord::add_method(std::unique_ptr<BoundMethod> method) {
	std::vector<GDExtensionPropertyInfo> arguments;
	for (PropertyInfo& argument : method->arguments) {
		arguments.push_back(argument.view());
	}
	std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
	std::vector<GDExtensionVariantPtr> defaults;
	for (Variant& value : method->defaults) {
		defaults.push_back(&value);
	}
	GDExtensionPropertyInfo result = method->result_info ? method->result_info->view() : GDExtensionPropertyInfo{};

	GDExtensionClassMethodInfo info{};
	info.name = &method->name;
	info.method_userdata = method.get();
	info.call_func = call_checked;
	info.ptrcall_func = method->ptrcall;
	info.method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | (method->is_static ? GDEXTENSION_METHOD_FLAG_STATIC : 0) |
	                    (method->is_const ? GDEXTENSION_METHOD_FLAG_CONST : 0);
	info.has_return_value = static_cast<GDExtensionBool>(method->result_info.has_value());
	info.return_value_info = &result;
	info.argument_count = static_cast<std::uint32_t>(arguments.size());
	info.arguments_info = arguments.data();
	info.arguments_metadata = metadata.data();
	info.default_argument_count = static_cast<std::uint32_t>(defaults.size());
	info.default_arguments = defaults.data();
	api.classdb_register_extension_class_method(api.library, &class_name, &info);
	methods.push_back(std::move(method));
}

void ClassRecord::add_override(const StringName& method, GDExtensionClassCallVirtual function) {
	overrides.emplace_back(method, function);
}

void ClassRecord::add_property(PropertyInfo info, std::unique_ptr<BoundMethod> setter,
                               std::unique_ptr<BoundMethod> getter) {
	const StringName setter_name = setter->name;
	const StringName getter_name = getter->name;
	setters.emplace_back(info.name, setter.get());
	std::ranges::sort(setters, [](const auto& first, const auto& second) { return first.first < second.first; });
	add_method(std::move(getter));
	add_method(std::move(setter));
	const GDExtensionPropertyInfo view = info.view();
	api.classdb_register_extension_class_property(api.library, &class_name, &view, &setter_name, &getter_name);
}

// Scripts, tweens and animations all set by name, and the engine asks here first. Answering spares them
// its search through every base class.
bool ClassRecord::set_by_name(Instance& self, const StringName& name, const Variant& value) {
	const auto& known = self.record->setters;
	const auto found = std::ranges::partition_point(known, [&](const auto& entry) { return entry.first < name; });
	if (found == known.end() || found->first != name) {
		return self.set_dynamic(name, value);
	}
	const Variant* argument = &value;
	if (!found->second->call(&self, &argument)) {
		report_wrong_type(*found->second, &self, 0, value);
	}
	return true;
}

void ClassRecord::add_group(const char* title, const char* prefix) const {
	const String title_text(title);
	const String prefix_text(prefix);
	api.classdb_register_extension_class_property_group(api.library, &class_name, &title_text, &prefix_text);
}

void ClassRecord::add_signal(const char* signal) const {
	const StringName signal_name(signal);
	api.classdb_register_extension_class_signal(api.library, &class_name, &signal_name, nullptr, 0);
}

void ClassRecord::add_constant(const char* enumeration, const char* constant, std::int64_t value) const {
	const StringName enumeration_name(enumeration);
	const StringName constant_name(constant);
	api.classdb_register_extension_class_integer_constant(api.library, &class_name, &enumeration_name, &constant_name,
	                                                      value, 0);
}

} // namespace tiltcard::binding
