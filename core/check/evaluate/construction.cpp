#include "check/evaluate/evaluator.hpp"

#include "check/text/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

// Making an object: its bases, its fields and its constructor.
namespace coordlab::check {
namespace {

/// Whether one of its statements is `super(...)` or `this(...)`, as `callee` says.
bool hands_over_to(const Node& constructor, Form callee) {
    bool found = false;
    walk(constructor[1], [&](const Node& node) {
        found = found || (node.form == Form::call && node[0].form == callee);
        return node.form == Form::block;
    });
    return found;
}

/// In Java and JavaScript, the fields get their first values when `super(...)` returns.
bool waits_for_base(const Class& type, const Node* constructor) {
    const Language language = family_of(*type.node->source->language);
    return constructor != nullptr && !type.bases.empty() &&
           (language == Language::java || language == Language::javascript) && hands_over_to(*constructor, Form::super);
}

} // namespace

/// In C++, a field's default may read an earlier field that the constructor's list sets.
void Evaluator::redo_defaults(const Node& entry, Object* object) {
    Class* type = running_class(entry);
    if (type == nullptr || object == nullptr) return;
    std::vector<Name> changed;
    for (const Node* part : entry.parent->parts) {
        if (part->form == Form::assign && part->has(Flag::constructs)) changed.push_back((*part)[0].name);
    }
    std::vector<const Node*> stale;
    for (const Node* member : type->initializers) {
        if (member->form != Form::declare || std::ranges::count(changed, (*member)[0].name) > 0) continue;
        bool reads_changed = false;
        walk((*member)[1], [&](const Node& part) {
            return !(reads_changed =
                         reads_changed || (part.form == Form::name && std::ranges::count(changed, part.name) > 0));
        });
        if (!reads_changed) continue;
        stale.push_back(member);
        changed.push_back((*member)[0].name);
    }
    if (!stale.empty()) initialize_fields(*type, object, stale);
}

void Evaluator::initialize_fields(Class& type, Object* object, const std::vector<const Node*>& members) {
    if (type.is_model) return;
    in_frame(type.node, nullptr, object, [&] {
        for (const Node* member : members) {
            if (member->has(Flag::is_static)) continue;
            if (member->form != Form::declare) {
                evaluate(*member);
                continue;
            }
            count_step();
            const Scoped at(node_, member);
            const Scoped site(origin_, Origin{member, calls_.back().frame});
            const Scoped model(in_model_, false);
            Class* wanted = member->type != nullptr ? program_.class_called(member->type->name, *member) : nullptr;
            const bool needs_arguments =
                wanted != nullptr && !wanted->is_model && !wanted->constructors.empty() &&
                std::ranges::none_of(wanted->constructors, [](const Node* c) { return (*c)[0].parts.empty(); });
            Value value = (*member)[1] ? evaluate((*member)[1]) : needs_arguments ? Value() : default_of(member->type);
            if (member->has(Flag::setter) && value.number() != nullptr && !value.number()->has_mouse) {
                const Term set = symbol(Symbol::Kind::unseen, id_of(member), (*member)[0].word);
                set->symbol->doubt = fmt::format("the editor sets {}", as_code((*member)[0].word));
                set->symbol->usual = value.number();
                value = typed(set, value.number()->type);
            }
            if (!value.is_nothing() || dialect(*member).has_types)
                write_field(object, Key((*member)[0]), value, &(*member)[1]);
        }
        return Value();
    });
}

void Evaluator::initialize(Class& type, Object* object, Arguments arguments) {
    const Node* constructor = type.constructors.empty() ? nullptr : choose_overload(type.constructors, arguments);
    const bool is_implicit = dialect(*type.node).has_types;
    const bool is_aggregate =
        !type.is_model && type.find([](const Class& c) { return !c.constructors.empty(); }) == nullptr;
    const bool delegates = constructor != nullptr && is_implicit &&
                           (hands_over_to(*constructor, Form::super) || hands_over_to(*constructor, Form::self));
    for (Class* base : type.bases) {
        const auto names_base = [&](const Node* part) {
            return part->has(Flag::constructs) && part->form == Form::assign && (*part)[0].name == base->node->name;
        };
        if (constructor == nullptr ||
            (is_implicit && !delegates && std::ranges::none_of((*constructor)[1].parts, names_base)))
            initialize(*base, object, constructor == nullptr ? arguments : Arguments());
        if (constructor == nullptr && !is_implicit) break;
    }
    if (!waits_for_base(type, constructor)) initialize_fields(type, object, type.initializers);
    if (constructor != nullptr && (is_implicit ? (*constructor)[0].parts.size() >= arguments.size() : true)) {
        const std::optional<Value> outer = heap_.find(class_object(type), keys::outer.name);
        invoke({constructor, nullptr, outer ? cases_of(*outer)[0].object() : nullptr, object}, std::move(arguments));
        return;
    }
    std::vector<const Node*> fields;
    // A data class takes its bases' fields first.
    for (const Class* one = &type; one != nullptr;
         one = is_implicit || one->bases.empty() || one->bases[0]->is_model ? nullptr : one->bases[0]) {
        auto own = one->initializers | std::views::filter([](const Node* member) {
                       return member->form == Form::declare && !member->has(Flag::is_static);
                   });
        fields.insert(fields.begin(), own.begin(), own.end());
    }
    for (std::size_t i = 0; is_aggregate && i < arguments.size(); ++i) {
        const auto named =
            std::ranges::find(fields, arguments[i].keyword, [](const Node* field) { return (*field)[0].name; });
        // C's `= {0}` clears every field, whatever its type.
        if (is_implicit && arguments.size() == 1 && named == fields.end() && !fields.empty() &&
            arguments[0].value.number() != nullptr && is_number(arguments[0].value.number(), 0))
            break;
        if (named != fields.end() || i < fields.size()) {
            const Key key((named != fields.end() ? **named : *fields[i])[0]);
            write_field(object, key,
                        is_implicit && is_vector(arguments[i].value) ? by_value(arguments[i].value, key)
                                                                     : arguments[i].value,
                        arguments[i].node);
        }
        if (fields.empty()) write_field(object, keys::item(static_cast<std::int64_t>(i)), arguments[i].value);
    }
    if (const Overloads* after = type.method(hashed("__post_init__")))
        invoke({after->front(), nullptr, nullptr, object}, {});
}

Value Evaluator::construct(Class& type, Arguments arguments) {
    if (nesting_ > 3 * limits::nesting) return unknown("the constructions here are nested too deeply");
    const Scoped depth(nesting_, nesting_ + 8);
    std::vector<Field> members; // C#'s `new Thing { Name = value }`
    if (!arguments.empty() && arguments.back().node != nullptr && arguments.back().node->form == Form::record &&
        arguments.back().node->has(Flag::postfix)) {
        members = arguments.back().value.object()->fields;
        arguments.pop_back();
    }
    const auto with_members = [&](const Value& made) {
        for (const Field& field : members) set_member(made, field.key, by_value(field.value, field.key));
        return made;
    };
    if (const Overloads* maker = type.is_model ? type.method(hashed("__new__")) : nullptr)
        return with_members(invoke({maker->front()}, std::move(arguments)));

    Object* object = heap_.new_object(mixed(context_at(node_), type.node->id), &type);
    object->origin = origin();
    object->loops = loops_.size();
    if (type.outer != nullptr && *type.node->source->language == Language::java)
        object->fields.push_back({keys::self, self()});
    initialize(type, object, std::move(arguments));
    with_members(object);
    // An engine may call the methods of an object whose class is built on one of its own.
    const bool is_engines =
        !type.is_model && type.find([](const Class& c) { return c.has_unknown_base || c.is_model; }) != nullptr;
    if (std::vector<Object*>& known = instances_[&type]; !type.is_model && known.size() < 8) {
        known.push_back(object);
        if (is_engines) heap_.retain(object);
    }
    return object;
}

/// `super(...)`, `this(...)` or `super.method(...)`
Value Evaluator::call_base(const Node& node, Arguments arguments) {
    Class* type = running_class(node);
    const Value own = self();
    Object* object = cases_of(own)[0].object();
    if (type == nullptr || object == nullptr) return {};
    const Node* running = node.enclosing(Form::function);
    const Key key = node[0].form == Form::member                            ? Key(node[0])
                    : running != nullptr && !running->has(Flag::constructs) ? Key(*running)
                                                                            : Key("__init__");
    if (node[0].form == Form::self) return initialize(*type, object, std::move(arguments)), Value();
    for (Class* base : type->bases) {
        if (key.word == "__init__") {
            initialize(*base, object, std::move(arguments));
            if (waits_for_base(*type, running)) initialize_fields(*type, object, type->initializers);
            return {};
        }
        if (const std::optional<Value> method = class_member(*base, key, own))
            return call_value(*method, std::move(arguments));
    }
    return {};
}

} // namespace coordlab::check
