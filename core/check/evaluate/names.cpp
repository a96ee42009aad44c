#include "check/evaluate/evaluator.hpp"

#include "io/text.hpp"

#include <algorithm>

// What a name means where it stands.
namespace coordlab::check {
namespace {

bool is_callee(const Node& name) {
    return name.parent != nullptr && name.parent->form == Form::call && name.parent->parts[0] == &name;
}

/// In Python, a statement of a class's own body reads what those before it have set.
bool reads_class_body(const Node& name) {
    if (name.source->language != Language::python || is_model(name)) return false;
    const Node* member = &name;
    while (member->parent != nullptr && member->form != Form::function && member->parent->form != Form::class_)
        member = member->parent;
    return member->form == Form::declare && member->parent != nullptr &&
           std::ranges::any_of(member->parent->parts, [&](const Node* other) {
               return other->form == Form::declare && other->has(Flag::is_static) && (*other)[0].name == name.name &&
                      other->span.end <= member->span.begin;
           });
}

} // namespace

Summary* Evaluator::fixed_summary(std::uint64_t id) {
    Summary* summary = heap_.summary_for(mixed(1, id));
    summary->is_frame = true;
    return summary;
}

Object* Evaluator::module_object(Module& module) { return heap_.shared(fixed_summary(module.tree->root->id)); }

Object* Evaluator::class_object(Class& type) {
    Summary* summary = fixed_summary(type.node->id);
    summary->defines = &type;
    initialize_statics(type);
    return heap_.shared(summary);
}

Object* Evaluator::frame_above(std::size_t levels) {
    Object* frame = calls_.back().frame;
    for (; levels > 0; --levels) {
        const std::optional<Value> outer = heap_.find(frame, keys::outer.name);
        Object* above = outer ? cases_of(*outer)[0].object() : nullptr;
        if (above == nullptr) return file_frame(program_.module_of(*node_));
        frame = above;
    }
    return frame;
}

Value Evaluator::self() {
    const std::optional<Value> own = heap_.find(calls_.back().frame, keys::self.name);
    return own ? *own : heap_.read(globals(), Key("this"));
}

Class* Evaluator::running_class(const Node& node) { return program_.class_of(node.enclosing(Form::class_)); }

/// In a method of an inner class, the object of a class round it.
Value Evaluator::object_around(Class& type) {
    Value object = self();
    for (int depth = 0; depth < 6; ++depth) {
        Object* first = cases_of(object)[0].object();
        if (first == nullptr) break;
        if (first->type != nullptr && first->type->is_a(&type)) return object;
        const std::optional<Value> outer = heap_.find(first, keys::self.name);
        if (!outer) break;
        object = *outer;
    }
    return any_instance(type);
}

/// What a member is read from. In C++, a method may call its own object's field `World::blocks`.
Value Evaluator::owner_of(const Node& member) {
    Class* own = member.has(Flag::scoped) ? running_class(member) : nullptr;
    const Node* field = own != nullptr && own->node->name == member[0].name ? own->field(member.name) : nullptr;
    return field != nullptr && !field->has(Flag::is_static) ? object_around(*own) : evaluate(member[0]);
}

std::optional<Value> Evaluator::read_in_class(const Node& name) {
    for (Class* type = running_class(name); type != nullptr; type = type->outer) {
        Class* owner = type->declaring(name.name);
        if (owner == nullptr) continue;
        const auto field = owner->fields.find(name.name);
        const auto method = owner->methods.find(name.name);
        const bool is_static =
            field != owner->fields.end() ? field->second->has(Flag::is_static)
            : method != owner->methods.end()
                ? std::ranges::all_of(method->second, [&](const Node* f) { return program_.is_static(*f); })
                : owner->classes.contains(name.name) || owner->getters.at(name.name)->has(Flag::is_static);
        // Java lets a field and a method have one name.
        if (is_callee(name) && method != owner->methods.end() && field != owner->fields.end())
            return heap_.keep(Closure{method->second[0], &method->second, nullptr, object_around(*type)});
        return member(is_static ? Value(class_object(*owner)) : object_around(*type), Key(name));
    }
    // An abstract method has a body only in the object's own class.
    if (Class* type = is_callee(name) ? running_class(name) : nullptr) {
        const Value own = object_around(*type);
        const auto overrides = [&](const Value& one) {
            return one.object() != nullptr && one.object()->type != nullptr &&
                   one.object()->type->method(name.name) != nullptr;
        };
        if (std::ranges::any_of(cases_of(own), overrides)) return member(own, Key(name));
    }
    return std::nullopt;
}

std::optional<Value> Evaluator::read_outside(const Node& name, Key key) {
    if (const Node* macro = in_model_ ? nullptr : program_.macro(key.name, name); macro != nullptr && nesting_ < 100)
        return evaluate((*macro)[1]);
    if (!in_model_) {
        // A wrapper in a namespace may have the name of the engine's function that it calls.
        const Node* caller = name.enclosing(Form::function);
        Module* wrapped = caller != nullptr && caller->name == key.name && dialect(name).has_types
                              ? program_.model_defining(key.name)
                              : nullptr;
        if (wrapped != nullptr) return heap_.read(module_object(*wrapped), key);
        if (const Overloads* functions = program_.functions_called(key.name))
            return heap_.keep(Closure{functions->front(), functions});
        Class* type = dialect(name).has_types ? program_.class_called(key.name, name) : nullptr;
        const Node* global = program_.global(key.name);
        if (global != nullptr && global->parent->form == Form::class_) return evaluate((*global)[1]);
        if (const Node* constant = nesting_ < 100 ? program_.namesake_constant(key.name, name) : nullptr)
            if (const Value value = evaluate((*constant)[1]); value.number() != nullptr)
                return converted(value, constant->type, nullptr);
        if (type != nullptr && (global == nullptr || is_callee(name)) &&
            (!type->is_model || type->node->name != key.name))
            return class_object(*type);
        if (program_.defines(key.name)) return read_field(globals(), key, heap_.read(globals(), key), nullptr);
        for (const Value& opened : opened_[&program_.module_of(name)]) {
            if (std::optional<Value> found =
                    opened.object() != nullptr ? find_member(opened.object(), key, opened) : std::nullopt)
                return found;
        }
    }
    Module* model = program_.model_defining(key.name);
    const bool is_spread =
        !in_model_ && spread_.object() != nullptr &&
        (spread_.object()->type->declaring(key.name) != nullptr || is_among(key.word, "width height"));
    if (model == nullptr && !is_spread) return std::nullopt;
    Value value = is_spread ? member(spread_, key) : heap_.read(module_object(*model), key);
    if (const Closure* function = value.function(); function != nullptr && function->function->has(Flag::getter))
        return invoke(*function, {});
    // `scale` and `rect` are p5's functions, and also names that a paste may use without defining them.
    const bool is_operand =
        name.parent != nullptr && (name.parent->form == Form::binary || name.parent->form == Form::unary);
    const bool is_passed =
        name.parent != nullptr && name.parent->form == Form::call && is_among(name.word, "int float round abs Number");
    if (!in_model_ && value.number() == nullptr &&
        (is_operand || (value.function() != nullptr && name.form != Form::call && !is_callee(name) && !is_passed)))
        return std::nullopt;
    return value;
}

Value Evaluator::read_name(const Node& name) {
    const Key key(name);
    std::optional<Value> value;
    if (key.name == keys::arguments.name) value = heap_.find(calls_.back().frame, key.name);
    if (name.has(Flag::local)) {
        Object* frame = frame_above(static_cast<std::size_t>(name.number));
        value = read_field(frame, key, heap_.read(frame, key), nullptr);
    }
    if (!value && (dialect(name).has_implicit_self || reads_class_body(name))) value = read_in_class(name);
    if (Module& module = program_.module_of(name);
        !value && module.own.contains(key.name) && program_.macro(key.name, name) == nullptr) {
        Slot slot{module_object(module), key};
        for (int depth = 0; depth < 8 && !bound_imports_.empty(); ++depth) {
            const auto source = bound_imports_.find(mixed(slot.object->context, bits_of(slot.key.name)));
            if (source == bound_imports_.end()) break;
            slot = source->second;
        }
        value = read_field(slot.object, slot.key, heap_.read(slot.object, slot.key), nullptr);
        if (const Closure* function = value->function(); function != nullptr && function->function->has(Flag::getter))
            value = invoke(*function, {});
    }
    if (!value) value = read_outside(name, key);
    if (!value) value = read_field(globals(), key, heap_.read(globals(), key), nullptr);
    for (int depth = 0; value->reference() != nullptr; ++depth) {
        const Slot& slot = *value->reference();
        value = depth < 8 ? read_field(slot.object, slot.key, heap_.read(slot.object, slot.key), nullptr) : Value();
    }
    return guesses_mouse_ && !in_model_ ? guessed_mouse(name, *value).value_or(*value) : *value;
}

/// Nothing for a member of the running method's object.
std::optional<Slot> Evaluator::slot_of_name(const Node& name) {
    if (name.has(Flag::local)) return Slot{frame_above(static_cast<std::size_t>(name.number)), Key(name)};
    for (Class* type = dialect(name).has_implicit_self ? running_class(name) : nullptr; type != nullptr;
         type = type->outer) {
        if (type->declaring(name.name) != nullptr) return std::nullopt;
    }
    Module& module = program_.module_of(name);
    Module* holder = module.own.contains(name.name) ? &module
                     : in_model_                    ? program_.model_defining(name.name)
                                                    : nullptr;
    return Slot{holder != nullptr ? module_object(*holder) : globals(), Key(name)};
}

std::vector<Object*> Evaluator::names_around(const Node& site) {
    std::vector<Object*> holders{module_object(program_.module_of(site)), globals()};
    for (Class* type = dialect(site).has_implicit_self ? running_class(site) : nullptr; type != nullptr;
         type = type->outer)
        holders.push_back(heap_.shared(fixed_summary(type->node->id)));
    for (const Value& opened : opened_[&program_.module_of(site)]) {
        if (opened.object() != nullptr) holders.push_back(opened.object());
    }
    return holders;
}

Value Evaluator::required(std::string_view name, const Node& from) {
    // A model stands in for libraries whose own code is too general to follow.
    const Key library(hashed("__require_" + lower_case(name.substr(name.find_last_of("./") + 1))), {});
    if (Module* model = program_.model_defining(library.name)) return heap_.read(module_object(*model), library);
    if (Module* module = program_.module_called(name, from)) return load(*module);
    Value value;
    for (std::string_view rest = name; !rest.empty();) {
        const Key key(rest.substr(0, rest.find('.')));
        Module* model = program_.model_defining(key.name);
        value = !value.is_nothing() ? member(value, key)
                                    : heap_.read(model != nullptr ? module_object(*model) : globals(), key);
        rest.remove_prefix(std::min(rest.size(), key.word.size() + 1));
    }
    return value;
}

Value Evaluator::import(const Node& node) {
    if (node.word.empty()) return {};
    Class* statics = node.has(Flag::is_static) ? program_.class_called(node.name, node) : nullptr;
    const Value module = statics != nullptr ? Value(class_object(*statics)) : required(node.word, node);
    if (node.parts.empty()) {
        // What that module has itself taken with `import *` comes too.
        const Module* other = program_.module_called(node.word, node);
        std::vector<Value> all = other != nullptr ? opened_[other] : std::vector<Value>();
        all.insert(all.begin(), module);
        std::vector<Value>& opened = opened_[&program_.module_of(node)];
        if (opened.size() < 200) opened.insert(opened.begin(), all.begin(), all.end());
    }
    for (const Node* taken : node.parts) {
        const Node& what = (*taken)[1];
        const bool may_be_file = what && *node.source->language == Language::python &&
                                 (module.object() == nullptr || !heap_.find(module.object(), what.name));
        Module* file =
            may_be_file ? program_.module_called(std::string(node.word) + '.' + std::string(what.word), node) : nullptr;
        const bool is_javascript = family_of(program_.language()) == Language::javascript;
        Module* source = is_javascript ? program_.module_called(node.word, node) : nullptr;
        // JavaScript's imports stay bound to the other module's variables.
        if (what && source != nullptr && module.object() == module_object(*source))
            bound_imports_[mixed(module_object(program_.module_of(node))->context, bits_of((*taken)[0].name))] = {
                module.object(), Key(what)};
        // An engine that is installed goes by its package's name, or else by the name that it is taken under.
        const bool is_package = is_javascript && what.word == "default" && source == nullptr;
        const Key own(hashed((what && what.word != "default" ? what : (*taken)[0]).word), {});
        Module* engine = is_javascript && module.object() == nullptr ? program_.model_defining(own.name) : nullptr;
        assign_to((*taken)[0],
                  engine != nullptr     ? heap_.read(module_object(*engine), own)
                  : file != nullptr     ? load(*file)
                  : what && !is_package ? member(module, Key(what))
                                        : module,
                  nullptr, true);
    }
    return {};
}

} // namespace coordlab::check
