#include "check/meaning/reading.hpp"

#include "check/meaning/words.hpp"
#include "check/syntax/tokens.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

constexpr std::size_t most_unshared = 32;

/// Throws Error unless `text` is two names or one.
KeyPair keys_named(const std::string& text, const BoxReading& box) {
    const std::size_t comma = text.find(',');
    const auto first = key_of(text.substr(0, comma), box.tree.language);
    if (first && comma == std::string::npos) return {component_key(*first, 0), component_key(*first, 1)};
    const auto second = first ? key_of(text.substr(comma + 1), box.tree.language) : std::nullopt;
    if (!second || *second == *first)
        throw Error(fmt::format("a point is two names, as in x,y, or one vector, not {}", in_quotes(text)));
    return {*first, *second};
}

/// Throws Error if the box never sets both.
Site site_named(const KeyPair& keys, const std::string& text, const BoxReading& box) {
    const Site wanted{Site::Kind::assigned, {Coordinate{.key = keys[0]}, Coordinate{.key = keys[1]}}};
    for (const Site& site : std::views::reverse(box.flow.sites)) {
        if (std::ranges::is_permutation(site.axes, wanted.axes, {}, &Coordinate::key, &Coordinate::key)) return site;
    }
    throw Error(fmt::format("the {} has no point called {}", box_words(box.tree.box), in_quotes(text)));
}

void follow_box(BoxReading& box, const Paste& paste) {
    for (const std::string& text : {paste.point, paste.result}) {
        const auto key = text.find(',') == std::string::npos ? key_of(text, box.tree.language) : std::nullopt;
        if (key) box.bindings.vectors.insert(*key);
    }
    box.refresh();
    settle_shape(box);
}

/// What one box shows of a shared name's shape and type holds in the other.
void share_shapes(const BoxReading& from, BoxReading& to) {
    const std::size_t known = to.bindings.vectors.size() + to.bindings.types.size();
    const auto is_shared = [&](const std::string& key) {
        const std::string_view root = std::string_view(key).substr(0, key.find('.'));
        return !from.flow.locals.contains(root) && !to.flow.locals.contains(root) && !to.flow.definitions.contains(key);
    };
    for (const std::string& key : from.bindings.vectors) {
        const bool alike = from.parameter_of(key) && to.parameter_of(key) && !to.bindings.scalars.contains(key);
        if (is_shared(key) || alike) to.bindings.vectors.insert(key);
    }
    for (const auto& type : from.bindings.types) {
        if (is_shared(type.first) && !from.flow.reads.contains(type.first)) to.bindings.types.insert(type);
    }
    if (to.bindings.vectors.size() + to.bindings.types.size() > known) to.refresh();
}

void choose_result(BoxReading& box, const BoxReading* other, const Paste& paste) {
    box.result =
        paste.result.empty() ? find_result(box, other) : site_named(keys_named(paste.result, box), paste.result, box);
}

void throw_if_hidden(const BoxReading& box, const Reading& reading) {
    for (const Term& term : box.result.terms()) {
        if (!term->obstacle) continue;
        throw Unreadable(*term->obstacle,
                         *(term->obstacle->box == Box::draw ? reading.draw : *reading.pick).tree.source);
    }
}

/// A line that could not be read, and speaks of the same names, may be what sets them.
void throw_if_unread_matters(const BoxReading& box) {
    const std::vector<Term> names = names_in(box.result.terms());
    for (const Statement& statement : box.tree.statements) {
        if (statement.kind != Statement::Kind::unread) continue;
        const std::vector<Token> tokens = tokenize(box.tree.text(statement.span), box.tree.language, box.tree.box);
        const auto is_named = [&](const Term& name) {
            return std::ranges::find(tokens, name->key, &Token::text) != tokens.end();
        };
        if (std::ranges::count_if(names | std::views::take(most_unshared), is_named) > 1)
            throw Unreadable(*statement.obstacle, *box.tree.source);
    }
}

void refresh_result(BoxReading& box) {
    box.refresh();
    if (const Site* const site = same_site(box.flow, box.result)) box.result = *site;
}

/// False if the names turn out to be the point coming out.
bool take_named_point(BoxReading& box, const BoxReading* other, const std::string& text) {
    const KeyPair keys = keys_named(text, box);
    const auto is_read = [&](const std::string& key) { return box.flow.reads.contains(key) || box.parameter_of(key); };
    if (!std::ranges::all_of(keys, is_read)) {
        const Site site = site_named(keys, text, box);
        const auto is_shared = [&](const Term& name) {
            return other != nullptr && other->flow.reads.contains(name->key);
        };
        const bool is_last = same(bare(site.axes[0].term), bare(box.result.axes[0].term)) ||
                             same(bare(site.axes[0].term), bare(box.result.axes[1].term));
        if (is_last || (box.tree.box == Box::pick && std::ranges::any_of(names_in(site.terms()), is_shared))) {
            if (!is_last) box.result = site;
            return false;
        }
        box.bindings.point_is_assigned = true;
    }
    box.bindings.point = keys;
    return true;
}

/// The drawing may start before the point that the picking ends at, as from a cell through `world_x`.
bool starts_at_picked_names(BoxReading& draw, const BoxReading& pick) {
    const KeyPair keys{pick.result.axes[0].key, pick.result.axes[1].key};
    if (!has_word(keys[0], "world w") || !pairing_of(keys[0], keys[1]) || keys[0] == draw.result.axes[0].key)
        return false;
    const auto x = draw.flow.definitions.find(keys[0]);
    if (x == draw.flow.definitions.end() || !draw.flow.definitions.contains(keys[1])) return false;
    const auto is_shared = [&](const Term& name) { return is_known_to(pick, name->key); };
    if (!contains(draw.result.axes[0].term, x->second) ||
        std::ranges::any_of(names_in({x->second->a}, true), is_shared))
        return false;
    draw.bindings.point = keys;
    return draw.bindings.point_is_assigned = true;
}

void choose_point(BoxReading& box, const BoxReading* other, const Paste& paste, const Reading& reading) {
    const bool draws = box.tree.box == Box::draw;
    const bool given = !paste.point.empty() && take_named_point(box, other, paste.point);
    if (!given && !(draws && other != nullptr && starts_at_picked_names(box, *other))) {
        throw_if_hidden(box, reading);
        throw_if_unread_matters(box);
        const auto [x, y] = find_point(box, other);
        box.bindings.point = {x->key, y->key};
        box.point_text = {x->text, y->text};
    }
}

bool holds_axis(const Term& term, double axis) {
    return any_part(term, [axis](const Term& part) { return part->op == Op::point && part->number == axis; });
}

/// Puts the point in place of its names, and notes how the user spells them.
void bind_point(BoxReading& box) {
    refresh_result(box);
    for (const Term& term : box.result.terms()) {
        walk(term, [&](const Term& part) {
            if (part->op == Op::point) box.point_text[part->number == 0 ? 0 : 1] = part->text;
        });
    }
    for (const Site& site : box.flow.sites) {
        const auto& [x, y] = site.axes;
        const auto is_axis = [](const Term& term, double axis) {
            return bare(term)->op == Op::point && bare(term)->number == axis;
        };
        if (site.kind != Site::Kind::assigned || !is_axis(x.term, 0) || !is_axis(y.term, 1)) continue;
        box.point_text = {x.text, y.text};
        break;
    }
}

/// Whether names, and not places, say which half of a site is which.
bool is_labelled(const Site& site, const Tree& tree) {
    if (site.kind != Site::Kind::returned) return site.kind == Site::Kind::assigned;
    const std::optional<NodeId> first = site.axes[0].node;
    return (first && !tree[*first].label.empty()) ||
           (!is_c_or_cpp(tree.language) && tree.text(tree.ungrouped(*site.node)).starts_with('{') &&
            tree.language != Language::lua);
}

void put_drawing_in_order(BoxReading& draw) {
    const auto sort_result = [&] {
        auto& [x, y] = draw.result.axes;
        if (is_labelled(draw.result, draw.tree) && pairing_of(y.key, x.key)) std::swap(x, y);
    };
    sort_result();
    const TermPair drawn = draw.result.terms();
    if (holds_axis(drawn[0], 0) || holds_axis(drawn[1], 1)) return;
    std::swap((*draw.bindings.point)[0], (*draw.bindings.point)[1]);
    bind_point(draw);
    sort_result();
}

std::vector<Term> unshared_names(const BoxReading& box, const BoxReading& other) {
    std::vector<Term> names = names_in(box.result.terms());
    const std::vector<Term> others = names_in(other.result.terms());
    std::erase_if(names, [&](const Term& name) { return has_key(others, name->key); });
    names.resize(std::min(names.size(), most_unshared));
    return names;
}

void import_definitions(const BoxReading& from, BoxReading& to) {
    for (const auto& [key, read] : to.flow.reads) {
        const auto found = from.flow.definitions.find(key);
        if (found == from.flow.definitions.end() || found->second->op != Op::named || read->moves) continue;
        const std::string_view root = std::string_view(key).substr(0, key.find('.'));
        if (from.flow.locals.contains(root) || from.flow.reads.contains(key)) continue;
        to.bindings.imports.emplace(key, found->second->a);
    }
}

/// The two boxes may reach one value by two names: from inside its class and from outside, say.
void match_names(Reading& reading) {
    BoxReading& pick = *reading.pick;
    std::vector<Term> spare = unshared_names(reading.draw, pick);
    const std::vector<Term> picked = names_in(pick.result.terms(), true);
    for (const Term& name : names_in(reading.draw.result.terms(), true)) {
        if (name->op == Op::named && bare(name)->op == Op::number && !has_key(picked, name->key)) spare.push_back(name);
    }
    std::vector<std::string> matched;
    std::vector<std::pair<std::string, std::string>> owners;
    for (const Term& name : unshared_names(pick, reading.draw)) {
        const auto fits = [&](const Term& other) {
            const std::size_t dot = name->key.find('.');
            const bool passed =
                pick.parameter_of(name->key) && reading.draw.parameter_of(other->key) && dot != std::string::npos;
            return are_alike(name->key, other->key) || (passed && other->key.ends_with(name->key.substr(dot)));
        };
        if (std::ranges::count_if(spare, fits) != 1 || name->box != Box::pick) continue;
        const auto found = std::ranges::find_if(spare, fits);
        pick.bindings.imports.emplace(name->key, *found);
        if (name->text != (*found)->text)
            matched.push_back(fmt::format("{} is {}", as_code(name->text), as_code((*found)->text)));
        const std::string theirs = (*found)->key.substr(0, (*found)->key.find('.') + 1);
        const std::string_view rest = std::string_view((*found)->key).substr(theirs.size());
        if (!theirs.empty() && name->key.ends_with(rest))
            owners.emplace_back(theirs, name->key.substr(0, name->key.size() - rest.size()));
        spare.erase(found);
    }
    // A correction may need another member of the same object.
    for (const auto& [theirs, ours] : owners) {
        for (const Term& name : spare) {
            const std::string key = ours + name->key.substr(std::min(theirs.size(), name->key.size()));
            if (!name->key.starts_with(theirs) || pick.flow.reads.contains(key)) continue;
            pick.bindings.imports.emplace(key, name);
            if (!name->vector.empty()) pick.bindings.vectors.insert(key.substr(0, key.size() - 2));
        }
    }
    if (!matched.empty()) reading.assumptions.push_back(fmt::format("Taken as the same values: {}.", listed(matched)));
}

/// In a browser, the event's position is brought into the canvas first. The drawing knows nothing of that.
void neutralize_page(Reading& reading) {
    BoxReading& pick = *reading.pick;
    const std::vector<Term> read = names_in(pick.result.terms());
    for (const Term& name : unshared_names(pick, reading.draw)) {
        const std::string last = snake_case(last_segment(name->key));
        const bool of_box = has_word(name->key, "rect bounds bounding bbox box r") && last.size() < name->key.size();
        const bool wide = has_word(last, "width");
        const auto is_buffer = [&](const Term& other) {
            return other != name && other->key.ends_with(wide ? ".width" : ".height");
        };
        Term neutral;
        if ((of_box && is_among(last, "left top x y")) || is_among(last, "offset_left offset_top")) {
            Term& corner = reading.canvas_corner[has_word(last, "left x") ? 0 : 1];
            if (!has_word((*pick.bindings.point)[0], "offset")) corner = corner ? combine(Op::add, corner, name) : name;
        } else if (is_among(last, "client_left client_top") || name->key.starts_with("window.scroll") ||
                   name->key.starts_with("window.page")) {
            neutral = number_term(0);
        } else if (is_among(last, "device_pixel_ratio dpr")) {
            neutral = number_term(1);
        } else if ((of_box && is_among(last, "width height")) ||
                   is_among(last, "client_width client_height offset_width offset_height")) {
            const std::vector<Term> drawn = unshared_names(reading.draw, pick);
            if (const auto own = std::ranges::find_if(read, is_buffer); own != read.end()) {
                neutral = *own;
            } else if (const auto other = std::ranges::find_if(drawn, is_buffer); other != drawn.end()) {
                neutral = *other;
            }
        }
        if (neutral && pick.bindings.imports.emplace(name->key, neutral).second) reading.page_names.insert(name->key);
    }
    if (reading.draw.result.kind != Site::Kind::implied || !has_word((*pick.bindings.point)[0], "client offset page"))
        return;
    for (const Term& name : unshared_names(reading.draw, pick)) {
        if (!is_among(snake_case(last_segment(name->key)), "device_pixel_ratio dpr")) continue;
        reading.draw.bindings.imports.emplace(name->key, number_term(1));
        reading.assumptions.push_back(
            fmt::format("{} only sharpens the canvas, as the mouse comes in CSS pixels.", as_code(name->text)));
    }
}

void share_values(Reading& reading) {
    BoxReading& draw = reading.draw;
    BoxReading& pick = *reading.pick;
    const auto after = [&](const auto& add_imports) {
        const std::array known{draw.bindings.imports.size(), pick.bindings.imports.size()};
        add_imports();
        if (draw.bindings.imports.size() > known[0]) refresh_result(draw);
        if (pick.bindings.imports.size() > known[1]) refresh_result(pick);
    };
    after([&] {
        import_definitions(draw, pick);
        import_definitions(pick, draw);
    });
    if (is_script(reading.language)) after([&] { neutralize_page(reading); });
    after([&] { match_names(reading); });
}

/// Whether the drawing's x is the second of its two names, such as `row` or `y`, as far as they tell.
std::optional<bool> is_reversed(std::string_view first, std::string_view second) {
    const std::optional<Pairing> forward = pairing_of(first, second);
    const std::optional<Pairing> pairing = forward ? forward : pairing_of(second, first);
    return pairing && pairing != Pairing::letters ? std::optional(!forward) : std::nullopt;
}

/// Nothing if neither names nor places tell.
std::optional<bool> needs_exchange(const Site& picked, const Tree& tree, const BoxReading& draw) {
    const auto& [in_x, in_y] = *draw.bindings.point;
    const std::string& first = picked.axes[0].key;
    const std::string& second = picked.axes[1].key;
    const bool is_cell = pairing_of(first, second) == Pairing::cell || pairing_of(second, first) == Pairing::cell;
    const bool by_name = is_labelled(picked, tree) || is_cell;
    const auto drawn = is_reversed(in_x, in_y);
    if (by_name || (!drawn && are_partners(first, second))) {
        if (first == in_x && second == in_y) return false;
        if (first == in_y && second == in_x) return true;
        if (const auto own = is_reversed(first, second); own && (!drawn || !*drawn || is_cell))
            return *own != drawn.value_or(false);
    }
    const auto place_x = draw.parameter_of(in_x);
    const auto place_y = draw.parameter_of(in_y);
    if (place_x && place_y && *place_x != *place_y && !by_name) return *place_x > *place_y;
    if (drawn == false && pairing_of(in_x, in_y) == Pairing::position && !are_partners(first, second)) return false;
    if (drawn == false && !by_name && is_reversed(first, second)) return false;
    return std::nullopt;
}

} // namespace

Site Reading::in_order(Site picked, const Tree& tree) const {
    const bool crosses = !holds_axis(picked.axes[0].term, 0) && !holds_axis(picked.axes[1].term, 1);
    if (needs_exchange(picked, tree, draw).value_or(crosses)) std::swap(picked.axes[0], picked.axes[1]);
    return picked;
}

Reading read(const Request& request) {
    const bool has_pick = request.has_pick();
    const Language language = request.language ? *request.language
                                               : detect_language(request.draw.code.substr(0, limits::bytes) + '\n' +
                                                                 request.pick.code.substr(0, limits::bytes));
    Reading reading{language, {parse(request.draw.code, language, Box::draw)}};
    if (has_pick) reading.pick = {parse(request.pick.code, language, Box::pick)};
    BoxReading& draw = reading.draw;
    BoxReading* const pick = has_pick ? &*reading.pick : nullptr;
    follow_box(draw, request.draw);
    if (has_pick) {
        follow_box(*pick, request.pick);
        share_shapes(draw, *pick);
        share_shapes(*pick, draw);
    }
    choose_result(draw, pick, request.draw);
    if (has_pick) choose_result(*pick, &draw, request.pick);
    choose_point(draw, pick, request.draw, reading);
    if (has_pick) choose_point(*pick, &draw, request.pick, reading);
    bind_point(draw);
    if (has_pick) {
        bind_point(*pick);
        share_values(reading);
    }
    throw_if_hidden(draw, reading);
    put_drawing_in_order(draw);
    for (const std::size_t axis : {0U, 1U}) {
        Term& drawn = draw.result.axes[axis].term;
        if (reading.canvas_corner[axis]) drawn = combine(Op::add, drawn, reading.canvas_corner[axis]);
    }
    if (has_pick) {
        throw_if_hidden(*pick, reading);
        reading.either_order = !needs_exchange(pick->result, pick->tree, draw);
        pick->result = reading.in_order(pick->result, pick->tree);
    }
    return reading;
}

} // namespace coordlab::check
