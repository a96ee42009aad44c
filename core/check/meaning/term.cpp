#include "check/meaning/term.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace coordlab::check {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29U);
}

double applied(Op op, double a, double b) {
    switch (op) {
    case Op::negate: return -a;
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::power: return std::pow(a, b);
    case Op::floor: return std::floor(a);
    case Op::truncate: return std::trunc(a);
    case Op::ceiling: return std::ceil(a);
    case Op::round_up: return std::floor(a + 0.5);
    case Op::round_away: return std::round(a);
    case Op::round_even: return std::nearbyint(a);
    case Op::sin: return std::sin(a);
    case Op::cos: return std::cos(a);
    case Op::tan: return std::tan(a);
    case Op::sqrt: return std::sqrt(a);
    case Op::abs: return std::abs(a);
    case Op::min: return std::min(a, b);
    case Op::max: return std::max(a, b);
    case Op::radians: return a * std::numbers::pi / 180;
    case Op::degrees: return a * 180 / std::numbers::pi;
    default: return a;
    }
}

} // namespace

Term make_term(TermNode node) {
    node.moves = node.op == Op::point;
    node.size = 1;
    node.hash = mixed(mixed(static_cast<std::uint64_t>(node.op) + 1, std::bit_cast<std::uint64_t>(node.number)),
                      node.op == Op::unknown ? node.offset : std::hash<std::string>{}(node.key));
    for (const Term& operand : {node.a, node.b}) {
        if (!operand) continue;
        node.moves = node.moves || operand->moves;
        node.size += operand->size;
        node.hash = mixed(node.hash, operand->hash);
        if (!node.obstacle) node.obstacle = operand->obstacle;
    }
    if (node.size <= 2 * limits::operations) return std::make_shared<const TermNode>(std::move(node));
    if (node.obstacle) return unknown_term(node.obstacle);
    return unknown_term(std::make_shared<Obstacle>(node.box, node.offset,
                                                   fmt::format("this takes over {} operations", limits::operations),
                                                   "Paste only the lines that convert a point"));
}

Term number_term(double number) {
    return make_term({.number = number, .type = number == std::floor(number) ? Numeric::whole : Numeric::real});
}

Term unknown_term(std::shared_ptr<const Obstacle> obstacle) {
    const Box box = obstacle->box;
    const std::size_t offset = obstacle->offset;
    return make_term({.op = Op::unknown, .box = box, .offset = offset, .obstacle = std::move(obstacle)});
}

Term combine(Op op, Term a, Term b) {
    const Box box = a->box;
    const std::size_t offset = a->offset;
    return make_term({.op = op, .a = std::move(a), .b = std::move(b), .box = box, .offset = offset});
}

Term with_operands(const Term& term, Term a, Term b) {
    if (a == term->a && b == term->b) return term;
    TermNode node = *term;
    node.a = std::move(a);
    node.b = std::move(b);
    return make_term(std::move(node));
}

const Term& bare(const Term& term) { return term->op == Op::named || term->op == Op::to_real ? bare(term->a) : term; }

void walk(const Term& term, const std::function<void(const Term&)>& visit) {
    if (!term) return;
    visit(term);
    walk(term->a, visit);
    walk(term->b, visit);
}

bool any_part(const Term& term, const std::function<bool(const Term&)>& test) {
    return term && (test(term) || any_part(term->a, test) || any_part(term->b, test));
}

bool contains(const Term& term, const Term& part) {
    return term && term->size >= part->size && (same(term, part) || contains(term->a, part) || contains(term->b, part));
}

bool has_key(const std::vector<Term>& names, std::string_view key) {
    return std::ranges::any_of(names, [key](const Term& name) { return name->key == key; });
}

std::vector<Term> names_in(const TermPair& terms, bool with_named) {
    std::vector<Term> names;
    for (const Term& term : terms) {
        walk(term, [&](const Term& part) {
            const bool counts = part->op == Op::name || (with_named && part->op == Op::named);
            const auto is_it = [&](const Term& name) { return name->op == part->op && name->key == part->key; };
            if (counts && std::ranges::none_of(names, is_it)) names.push_back(part);
        });
    }
    return names;
}

Term without_roundings(const Term& term, const std::function<bool(const Term&)>& drops) {
    if (!term || !term->a) return term;
    Term a = without_roundings(term->a, drops);
    if (is_rounding(term->op) && drops(term)) return a;
    return with_operands(term, std::move(a), without_roundings(term->b, drops));
}

TermPair smoothed(const TermPair& terms) {
    const auto moves = [](const Term& rounding) { return rounding->moves; };
    return {without_roundings(terms[0], moves), without_roundings(terms[1], moves)};
}

double value_of(const Term& term, const Values& values, std::array<double, 2> point) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    switch (term->op) {
    case Op::number: return term->number;
    case Op::point: return point[term->number == 0 ? 0 : 1];
    case Op::unknown: return none;
    case Op::name: {
        const auto found = values.find(term->key);
        return found == values.end() ? none : found->second;
    }
    default: return applied(term->op, value_of(term->a, values, point), term->b ? value_of(term->b, values, point) : 0);
    }
}

} // namespace coordlab::check
