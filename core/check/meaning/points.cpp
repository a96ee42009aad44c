#include "check/meaning/points.hpp"

#include "check/meaning/words.hpp"
#include "io/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace coordlab::check {
namespace {

constexpr std::size_t most_sites = 24;
constexpr std::size_t most_names = 48;

/// Each part between dots as lower-case letters, with the usual short forms spelled out.
std::vector<std::string> plain_segments(std::string_view key) {
    std::vector<std::string> segments;
    for (const auto part : std::views::split(key, '.')) {
        std::string joined;
        for (const std::string& word : words_in(std::string_view(part.begin(), part.end()))) {
            joined += word == "cam"   ? "camera"
                      : word == "w"   ? "width"
                      : word == "h"   ? "height"
                      : word == "pos" ? "position"
                                      : word;
        }
        std::ranges::copy_if(part, std::back_inserter(joined), [](char c) { return c >= '0' && c <= '9'; });
        if (joined != "self") segments.push_back(joined);
    }
    return segments;
}

bool computes(const Term& term) {
    return any_part(term, [](const Term& part) { return part->b || part->op == Op::unknown; });
}

bool is_conversion(const Site& site) {
    const auto& [x, y] = site.axes;
    const bool is_size = pairing_of(x.key, y.key) == Pairing::size || pairing_of(y.key, x.key) == Pairing::size;
    if (x.term->obstacle || y.term->obstacle) return !is_size;
    const std::vector<Term> names = names_in(site.terms(), true);
    const auto is_position = [&](const Term& name) {
        const bool is_set_here = name->key == x.key || name->key == y.key;
        return !is_set_here && !has_word(last_segment(name->key), "width height size w h zoom scale");
    };
    return site.kind == Site::Kind::returned ||
           (!is_size && (computes(x.term) || computes(y.term)) && std::ranges::any_of(names, is_position));
}

/// The last few sites that could be what a box is for.
std::vector<const Site*> conversions_in(const Flow& flow) {
    std::vector<const Site*> sites;
    for (const Site& site : std::views::reverse(flow.sites)) {
        if (sites.size() < most_sites && site.kind != Site::Kind::origin && is_conversion(site)) sites.push_back(&site);
    }
    std::ranges::reverse(sites);
    return sites;
}

/// How many names `later` reads that `earlier` does not, of those that `other` knows or of those that it does not.
std::ptrdiff_t names_added(const Site& earlier, const Site& later, const BoxReading& other, bool known) {
    const std::vector<Term> before = names_in(earlier.terms(), true);
    return std::ranges::count_if(names_in(later.terms(), true), [&](const Term& name) {
        const bool is_own = name->op == Op::named && bare(name)->op != Op::number;
        const bool is_result = name->key == later.axes[0].key || name->key == later.axes[1].key;
        return !is_own && !is_result && !has_key(before, name->key) && is_known_to(other, name->key) == known;
    });
}

bool reads_shared_name(const Site& site, const BoxReading& other) {
    return std::ranges::any_of(names_in(site.terms(), true),
                               [&](const Term& name) { return is_known_to(other, name->key); });
}

/// `translate(player.x - camera.x, ...)` puts an object in its place, where the picking knows nothing of the object.
bool places_object(const Site& origin, const BoxReading* pick) {
    return std::ranges::any_of(names_in(origin.terms()), [&](const Term& name) {
        return pick != nullptr && has_word(name->key, vocabulary::object) && !is_known_to(*pick, name->key);
    });
}

const Site* canvas_result(const BoxReading& box, const std::vector<const Site*>& sites, const BoxReading* pick) {
    const Site* best = nullptr;
    for (const Site* site : sites) {
        if (site->kind != Site::Kind::implied) continue;
        if (best == nullptr || (pick != nullptr && names_added(*best, *site, *pick, true) > 0)) best = site;
    }
    if (best == nullptr) return nullptr;
    for (const Site* site : sites) {
        if (site->kind != Site::Kind::drawn || site < best) continue;
        const auto is_tile_size = [](const Term& name) { return has_word(name->key, vocabulary::tile); };
        const bool tiles = pick == nullptr || std::ranges::any_of(pick->flow.sites, [](const Site& picked) {
                               return has_word(picked.axes[0].key, "col row column tile cell");
                           });
        const bool by_tiles = tiles && (std::ranges::any_of(names_in(site->terms(), true), is_tile_size) ||
                                        pairing_of(names_in({site->axes[0].term}).front()->key, "row"));
        if (by_tiles || (pick != nullptr && names_added(*best, *site, *pick, true) > 0)) return site;
    }
    const Site* const origin = best + 1;
    return origin < box.flow.sites.data() + box.flow.sites.size() && places_object(*origin, pick) ? origin : best;
}

const Site* drawn_result(const std::vector<const Site*>& sites) {
    // Of several things drawn at the end, the first.
    std::size_t last = sites.size() - 1;
    while (last > 0 && sites[last]->kind == Site::Kind::drawn && sites[last - 1]->kind == Site::Kind::drawn) --last;
    return sites[last];
}

/// The picking may go on, to a cell for one, past the point where the drawing starts.
const Site* picked_result(const std::vector<const Site*>& sites, const BoxReading& draw) {
    std::size_t last = sites.size() - 1;
    for (; last > 0; --last) {
        const Site& earlier = *sites[last - 1];
        const Site& later = *sites[last];
        if (earlier.axes[0].key == later.axes[0].key && later.kind != Site::Kind::returned) break;
        if (!reads_shared_name(earlier, draw) || names_added(earlier, later, draw, true) > 0) break;
        const auto is_cell = [](const auto& name) { return has_word(name.first, "col row column tile cell grid i j"); };
        const bool to_cells = has_word(later.axes[0].key, "col row column tile cell grid") &&
                              has_word(earlier.axes[0].key, "world w") &&
                              std::ranges::none_of(draw.flow.reads, is_cell);
        const bool repeats = same(bare(later.axes[0].term), bare(earlier.axes[0].term));
        if (names_added(earlier, later, draw, false) == 0 && !to_cells && !repeats) break;
        if (repeats && (last == 1 || later.kind == Site::Kind::returned) && !to_cells) break;
    }
    return sites[last];
}

/// 1 if the term grows with the name, -1 if it falls, 0 if it does not hold it.
int slope_sign(const Term& term, std::string_view key) {
    if (!term) return 0;
    if (term->key == key) return 1;
    if (const int left = slope_sign(term->a, key)) return term->op == Op::negate ? -left : left;
    return slope_sign(term->b, key) * (term->op == Op::subtract ? -1 : 1);
}

double point_likeness(const Term& name, const BoxReading& box, const BoxReading* other) {
    const std::string& key = name->key;
    const bool draws = box.tree.box == Box::draw;
    const std::optional<std::size_t> parameter = box.parameter_of(key);
    double score = parameter ? 6 - 0.25 * static_cast<double>(*parameter) : 0;
    if (other != nullptr) {
        const bool is_shared =
            other->flow.reads.contains(key) && parameter.has_value() == other->parameter_of(key).has_value();
        score += is_shared ? 0 : !parameter && is_known_to(*other, key) ? 2 : 4;
        const auto& axes = other->result.axes;
        if (key == axes[0].key || key == axes[1].key) score += 3;
    }
    const std::string root = lower_case(key.substr(0, key.find('.')));
    const bool is_mouse = !draws && (has_word(key, vocabulary::mouse) || is_among(root, "e m mx my ex ey"));
    if (is_mouse) score += 6;
    if (has_word(key, draws ? "world w tile cell col row column grid iso map" : "screen s window pixel p")) score += 2;
    if (draws && has_word(key, vocabulary::object)) score += 1;
    if (!is_mouse && has_word(key, vocabulary::camera)) score -= 5;
    if (has_word(last_segment(key), "left top") || (!draws && has_word(key, "rect bounds"))) score -= 3;
    if (has_word(key, "size width height zoom scale half min max")) score -= 8;
    if (name->op == Op::named) score -= 3;
    return score + 0.75 * slope_sign(box.result.axes[0].term, key);
}

/// The y that goes with an x which the code uses for both, or the other way round.
Term missing_partner(const Term& name) {
    TermNode partner = *name;
    const std::size_t letter = partner.key.find_last_of("xyXY");
    const std::size_t spelled = partner.text.find_last_of("xyXY01");
    if (letter != partner.key.size() - 1 || spelled == std::string::npos) return nullptr;
    partner.key[letter] ^= 1;
    partner.text[spelled] ^= 1;
    return make_term(std::move(partner));
}

std::vector<Term> point_candidates(const BoxReading& box) {
    std::vector<Term> names = names_in(box.result.terms(), true);
    std::erase_if(names, [](const Term& name) { return name->op == Op::named && bare(name)->op != Op::number; });
    names.resize(std::min(names.size(), most_names));
    for (std::size_t i = names.size(); i-- > 0 && box.tree.box == Box::pick;) {
        const Term partner = missing_partner(names[i]);
        if (!partner || has_key(names, partner->key)) continue;
        const bool exists = box.flow.reads.contains(partner->key) || box.parameter_of(partner->key);
        const bool in_both = contains(box.result.axes[0].term, names[i]) && contains(box.result.axes[1].term, names[i]);
        if (exists || in_both) names.push_back(partner);
    }
    return names;
}

} // namespace

std::optional<std::size_t> BoxReading::parameter_of(std::string_view key) const {
    if (!tree.function) return std::nullopt;
    const auto& all = tree.function->parameters;
    const auto found = std::ranges::find(all, key.substr(0, key.find('.')), &Parameter::name);
    return found == all.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - all.begin()));
}

bool are_alike(std::string_view a, std::string_view b) {
    if (a.empty() || b.empty()) return false;
    std::vector<std::string> shorter = plain_segments(a);
    std::vector<std::string> longer = plain_segments(b);
    if (shorter.size() > longer.size()) std::swap(shorter, longer);
    std::string whole;
    for (const std::string& segment : shorter) whole += segment;
    // A lone x is a point's own, unless it is a member.
    const bool is_bare_axis = whole.size() == 1 && (a.size() == 1 || b.size() == 1);
    std::string tail;
    for (const std::string& segment : std::views::reverse(longer)) {
        tail.insert(0, segment);
        if (tail == whole) return !is_bare_axis || longer.size() == 1;
    }
    return false;
}

bool is_known_to(const BoxReading& other, std::string_view key) {
    if (other.flow.reads.contains(key) || other.flow.definitions.contains(key)) return true;
    return std::ranges::any_of(other.flow.reads | std::views::take(most_names),
                               [key](const auto& read) { return are_alike(read.first, key); });
}

void settle_shape(BoxReading& box) {
    const std::optional<Coordinate> last = box.flow.last_single;
    if (!last || last->term->obstacle || !computes(last->term)) return;
    const std::vector<const Site*> sites = conversions_in(box.flow);
    if (!sites.empty()) {
        const Site& site = *sites.back();
        const bool is_point = last->key.empty() || has_word(last->key, "pos position point world screen");
        if (last->statement < site.statement() || !is_point || contains(last->term, bare(site.axes[0].term))) return;
    }
    const auto is_coordinate = [](const Term& name) {
        return has_word(last_segment(name->key), "x y m col row") && name->key != "m";
    };
    if (std::ranges::any_of(names_in({last->term}, true), is_coordinate)) return;
    if (take_as_vector(last->term, box.bindings)) box.refresh();
}

Site find_result(const BoxReading& box, const BoxReading* other) {
    const Flow& flow = box.flow;
    if (flow.obstacle) throw Unreadable(*flow.obstacle, *box.tree.source);
    const std::vector<const Site*> sites = conversions_in(flow);
    if (const std::optional<Coordinate>& last = flow.last_single; last && last->term->obstacle) {
        const bool converts = any_part(last->term, [](const Term& part) { return part->key == "converts"; });
        const bool is_result = last->key.empty() && last->node && box.tree[*last->node].kind != Node::Kind::index;
        if (sites.empty() || ((converts || is_result) && last->statement > sites.back()->statement()))
            throw Unreadable(*last->term->obstacle, *box.tree.source);
    }
    if (sites.empty()) {
        for (const Statement& statement : box.tree.statements) {
            if (statement.kind == Statement::Kind::unread) throw Unreadable(*statement.obstacle, *box.tree.source);
        }
        // A picking that takes the mouse as it comes may be just what is wrong.
        if (box.tree.box == Box::pick && !flow.sites.empty() && !flow.last_single) return flow.sites.back();
        const bool has_half = flow.last_single && computes(flow.last_single->term);
        throw box.refusal(
            has_half ? box.tree.statements[flow.last_single->statement].span.begin : 0,
            has_half ? "this works out one number, and a point has two" : "nothing here works out a point",
            box.tree.box == Box::draw ? "Paste the lines that give both the x and the y at which something is drawn"
                                      : "Paste the lines that turn the mouse's x and y into a place in the game");
    }
    if (box.tree.box == Box::pick) return *picked_result(sites, *other);
    const Site* const on_canvas = canvas_result(box, sites, other);
    return on_canvas != nullptr ? *on_canvas : *drawn_result(sites);
}

const Site* same_site(const Flow& flow, const Site& site) {
    const bool is_named = site.kind == Site::Kind::assigned || site.kind == Site::Kind::guessed;
    for (const Site& other : std::views::reverse(flow.sites)) {
        const bool matches =
            is_named ? std::ranges::is_permutation(other.axes, site.axes, {}, &Coordinate::key, &Coordinate::key)
                     : site.kind == Site::Kind::returned || other.statement() == site.statement();
        if (matches && other.kind == site.kind) return &other;
    }
    return nullptr;
}

std::array<Term, 2> find_point(const BoxReading& box, const BoxReading* other) {
    const std::vector<Term> names = point_candidates(box);
    std::vector<double> scores;
    scores.reserve(names.size());
    for (const Term& name : names)
        scores.push_back(name->key.starts_with("(point)") ? 100 : point_likeness(name, box, other));
    std::array<Term, 2> best{};
    double best_score = -1000;
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (std::size_t j = 0; j < names.size(); ++j) {
            const std::optional<Pairing> pairing = pairing_of(names[i]->key, names[j]->key);
            if (i == j || pairing == Pairing::size || (!pairing && pairing_of(names[j]->key, names[i]->key))) continue;
            const auto first = box.parameter_of(names[i]->key);
            const auto second = box.parameter_of(names[j]->key);
            const bool side_by_side = first && second && *second == *first + 1;
            const auto only_in = [&](std::size_t axis, const Term& name) {
                return contains(box.result.axes[axis].term, name) && !contains(box.result.axes[1 - axis].term, name);
            };
            if (!pairing && !side_by_side && !(only_in(0, names[i]) && only_in(1, names[j]))) continue;
            const double score = scores[i] + scores[j] - (pairing ? 0 : side_by_side ? 3 : 7);
            if (score <= best_score) continue;
            best = {names[i], names[j]};
            best_score = score;
        }
    }
    if (best[0]) return best;
    throw box.refusal(box.tree.statements[std::min(box.result.statement(), box.tree.statements.size() - 1)].span.begin,
                      "no two names here look like the x and the y of the point going in",
                      "Paste lines that convert a point with names for both, or name the point");
}

} // namespace coordlab::check
